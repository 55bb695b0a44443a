import { TEXT_FIELDS, type TextField } from '../party.ts';
import { quoteFreeText } from './free-text.ts';
import { keyOf } from './keys.ts';
import { attempt, quote, type Problem } from './problems.ts';

const SETTING = /^( *)(["'“‘]?[\p{L}\p{N}$_][^:：#]{0,60})[:：](.*)$/su;
const NOT_A_SETTING = /^\s*(#|$)|^(-|\.\.\.|%|[[\]}])/;

const indentOf = (line: string): number => line.search(/[^ ]|$/);
const straighten = (text: string): string => text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");

/**
 * Turns what people type into the YAML that they meant, keeping every line's number. A line that
 * cannot be mended is reported and blanked, so that the rest of the file is still checked.
 */
export function mendYaml(text: string, problems: Problem[]): string {
  const lines = text
    .split('\n')
    .map((line) =>
      line.replace(/^\s+/, (indent) => indent.replace(/\t/g, '  ').replace(/\s/g, ' ')),
    );
  const mended: string[] = [];

  while (mended.length < lines.length) {
    const index = mended.length;
    const line = lines[index];
    const [, indent, written, value] = SETTING.exec(line) ?? [];
    if (written) {
      const key = straighten(written).trim();
      const field = keyOf(key.replace(/["']/g, '')) as TextField;
      const isFreeText = TEXT_FIELDS.includes(field);
      const following = isFreeText ? linesUnder(lines, index) : [];
      const [first, ...rest] = isFreeText
        ? (attempt(problems, index + 1, () => quoteFreeText(field, [value, ...following])) ?? [''])
        : [straighten(value)];
      mended.push(`${indent}${key}: ${first.trim()}`, ...following.map((_, at) => rest[at] ?? ''));
    } else if (indentOf(line) > 0 || NOT_A_SETTING.test(line)) {
      mended.push(straighten(line));
    } else {
      const mend =
        'Write it as "key: value", indent it to continue the line above, or start it with #.';
      problems.push({ line: index + 1, message: `${quote(line)} is not a setting. ${mend}` });
      mended.push('');
    }
  }
  return mended.join('\n');
}

/** The lines that continue the value at `index`, which are those indented further. */
function linesUnder(lines: string[], index: number): string[] {
  let end = index + 1;
  while (
    end < lines.length &&
    (!lines[end].trim() || indentOf(lines[end]) > indentOf(lines[index]))
  )
    end++;
  return lines.slice(index + 1, end);
}
