import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type YAMLError,
} from 'yaml';
import { looksLikeJson, mendJson } from './mend-json.ts';
import { mendYaml } from './mend-yaml.ts';
import { quote, Refusal, type Problem } from './problems.ts';

/** Every scalar stays the text that was written, so that `025` and `No` lose nothing. */
export type Value =
  | { kind: 'text'; text: string; isNull: boolean; isCutByComment: boolean }
  | { kind: 'list' | 'map'; entries: Entry[] };

/** A list's entries have the keys 1, 2, 3 and so on. */
export interface Entry {
  key: string;
  line: number;
  value: Value;
}

const DEEPEST = 8;

/** It comes along when a sample is copied from a chat or from documentation. */
const MARKDOWN_FENCE = /^```\w* *$/gm;

/** The entries at the top of a YAML or JSON file. */
export function parseTree(file: string, problems: Problem[]): Entry[] {
  const text = file.replace(MARKDOWN_FENCE, '');
  const isJson = looksLikeJson(text);
  const source = isJson ? mendJson(text) : mendYaml(text, problems);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) =>
    lineCounter.linePos(Math.min(offset, source.trimEnd().length)).line;
  const lineOf = (node: unknown) => lineAt((node as { range?: number[] })?.range?.[0] ?? 0);

  function toValue(node: unknown, depth: number): Value {
    if (depth > DEEPEST) throw new Refusal('This is nested too deeply. Remove it.', lineOf(node));
    // Never expanded, so a file of aliases to aliases cannot grow.
    if (isAlias(node) || (isScalar(node) && node.anchor)) {
      const mend = 'Write the value out, or put text that starts with * or & in quotes.';
      throw new Refusal(`A party file has no YAML anchors or aliases. ${mend}`, lineOf(node));
    }
    if (isMap(node)) {
      const entries = node.items.map(({ key, value }) => ({
        key: isScalar(key) ? String(key.value ?? '') : '',
        line: lineOf(key),
        value: toValue(value, depth + 1),
      }));
      return { kind: 'map', entries };
    }
    if (isSeq(node)) {
      const entries = node.items.map((item, index) => ({
        key: String(index + 1),
        line: lineOf(item),
        value: toValue(item, depth + 1),
      }));
      return { kind: 'list', entries };
    }
    if (!isScalar(node)) return { kind: 'text', text: '', isNull: true, isCutByComment: false };
    const written = node.source ?? '';
    const isPlain = node.type === 'PLAIN';
    return {
      kind: 'text',
      text: written,
      isNull: isPlain && /^(|null|~)$/i.test(written),
      isCutByComment: isPlain && /^[ \t]*#/.test(source.slice(node.range![1])),
    };
  }

  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter };
  const documents = parseAllDocuments(source, options);
  // Errors after the first are mostly its echoes.
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const line = lineAt(error.pos[0]);
    const near = quote(text.split('\n')[line - 1]);
    throw new Refusal(
      `This is not valid ${isJson ? 'JSON' : 'YAML'} near ${near}. ${mendFor(error, isJson)}`,
      line,
    );
  }

  const [first, second] = documents
    .map(({ contents }) => contents)
    .filter((contents) => contents && !(isScalar(contents) && !contents.source));
  if (second)
    throw new Refusal('A file holds one party. Remove the --- above this line.', lineOf(second));
  const top = first && toValue(first, 0);
  if (top?.kind === 'map') return top.entries;
  throw new Refusal(
    'This file has no settings. Write one to a line, such as "game: classic".',
    lineOf(first),
  );
}

function mendFor({ code, message }: YAMLError, isJson: boolean): string {
  if (code === 'BAD_DQ_ESCAPE') return 'Inside double quotes, write a backslash twice.';
  if (/closing .?quote/.test(message)) return 'Close the quote that opens here or above.';
  if (isJson) return 'Check the commas, quotes and brackets on this line and the one before.';
  if (/flow/i.test(message)) return 'Check the commas and brackets here and above.';
  return 'Give each setting a line of its own, as "key: value", and indent those of one group alike.';
}
