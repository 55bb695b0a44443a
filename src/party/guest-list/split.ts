import { isNameHeading, namesInTable, splitCells } from './table.ts';

const ADDRESS = /[<(]?(?:mailto:)?[^\s<>(),;"]{1,64}@[^\s<>(),;"]+[>)]?/g;
const NAMED_ADDRESS = /(<[^\s<>@]+@[^\s<>]+>)/;
/** A spreadsheet quotes a cell that has a line break in it. */
const QUOTED_CELL = /(?<=^|[\t,;])"(?:[^"]|"")*"(?=$|[\t,;])/gm;
/** Such as "Kids: ". */
const LABEL = /^[\p{L} ]{1,20}: /u;
const SUFFIX = /^(jr|sr|ii|iii|iv|phd|md)\.?$/i;
const MARKER =
  /^(?:[•◦▪●○‣·☐☑✓✔]\s*|[-–—*+]\s+|-(?=\p{L})|\[[ x]?\]\s*|[(#]?\d{1,3}(?:\s*[.):]\s*(?!\d)|\s+[-–—]\s+)|#\d{1,3}\s+)+/iu;

/** A mail client's To line. Each address ends an entry, so a name may have commas. */
function namesInAddresses(text: string): string[] {
  const parts = text.replace(/^ *(to|cc|bcc):/gim, '').split(NAMED_ADDRESS);
  return parts.flatMap((part, index) => {
    if (index % 2) return [];
    const entries = part
      .split(/[;\n]|(?<=@[^\s,]+),/)
      .map((entry) => entry.replace(/^[\s,]+/, '').trim());
    const address = parts[index + 1];
    if (!address) return entries.flatMap(namesInSentence);
    const own = entries.pop() || address.slice(1, -1);
    // "Lee, Ana" is one person, and "Ana Lee, Bo Ruiz" is two.
    const several = splitCells(own, ',');
    return [...entries, ...(several.every((name) => name.includes(' ')) ? several : [own])];
  });
}

/** Several names on one line: "Ana, Bo and Cy". */
function namesInSentence(line: string): string[] {
  const separators = line.includes('\t') ? '\t' : line.includes(';') ? ';' : ',，、،|';
  const names: string[] = [];
  for (const cell of splitCells(line, separators).filter(Boolean)) {
    if (SUFFIX.test(cell) && names.length) names[names.length - 1] += `, ${cell}`;
    else names.push(cell);
  }
  const last = names.pop() ?? '';
  // After ", and" the last entry is whole, even if it is a couple.
  if (/^(and|&) /i.test(last)) return [...names, last.replace(/^\S+/, '')];
  return [...names, ...(/^[,，]/.test(separators) ? last.split(/ and /i) : [last])];
}

function namesInLines(lines: string[]): string[] {
  // Under a title, only a plain "Name" is a heading. "Guest" may be somebody's plus-one.
  const header = lines
    .slice(0, 5)
    .findLastIndex((line, at) => isNameHeading(line) && (!at || /name|s\W*$/i.test(line)));
  const entries = lines.slice(header + 1).filter((line) => !line.trim().endsWith(':'));
  const labeled = entries.every((line) => LABEL.test(line) && line.includes(','));
  // One comma is "Lee, Ana". More, or one at the end of a line, is a list that wrapped.
  const isWrapped = entries.some((line) => namesInSentence(line).length > 2 || /, *$/.test(line));
  if (entries.length > 1 && !labeled && !isWrapped) return entries;
  return entries.flatMap((line) =>
    namesInSentence(line.replace(LABEL, '').replace(/(?<=\p{L}{3})\. *$/u, '')),
  );
}

function withoutDecoration(entry: string): string {
  const name = entry.trim().replace(MARKER, '');
  const withoutAddress = name.replace(ADDRESS, '');
  return (/\p{L}/u.test(withoutAddress) ? withoutAddress : name)
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$|(?<= )[-–—] ?$/g, '')
    .replace(/^["“']([^"“”]*)["”']$/, '$1')
    .trim();
}

/** The names in whatever a host pasted. */
export function splitNames(text: string): string[] {
  const lines = text
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .split('\n')
    .filter((line) => /[^\s,;=_-]/.test(line) && !/^(sep=.|```\w*)$/.test(line));
  const isMail = NAMED_ADDRESS.test(text) && !/\S\t+[^\s<]/.test(text);
  const entries = isMail ? namesInAddresses(text) : (namesInTable(lines) ?? namesInLines(lines));
  return entries.map(withoutDecoration).filter(Boolean);
}
