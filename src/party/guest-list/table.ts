const FULL_NAME =
  /^((full|display|your|guest|player|attendee|participant|employee)'?s? ?)?names?$|^(guests?( list)?|players?|attendees?|participants?|employees?|people|person|who)$/;
const FIRST_NAME = /^(first|given|fore) ?(names?)?$/;
const LAST_NAME = /^(last|family|sur) ?(names?)?$/;

/** Addresses, numbers, dates and replies: what shares a sheet with names. */
const NOT_A_NAME =
  /^(\S+@\S+|[^\p{L}\p{So}]*|yes|no|maybe|true|false|accepted|declined|tentative)$/iu;

const headingOf = (cell: string): string =>
  cell
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/[:*?#]/g, '')
    .trim();

export const isNameHeading = (cell: string): boolean =>
  FULL_NAME.test(headingOf(cell)) || FIRST_NAME.test(headingOf(cell));

/** Splits at any of `separators`, except inside double quotes. */
export function splitCells(line: string, separators: string): string[] {
  const cell = new RegExp(
    `(?:^|[${separators}]) *(?:"((?:[^"]|"")*)" *(?=[${separators}]|$)|([^${separators}]*))`,
    'g',
  );
  // The space stops an empty first cell from swallowing its separator.
  return [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

function namesUnderHeader(rows: string[][]): string[] | undefined {
  const top = rows.slice(0, 10);
  const widest = Math.max(...top.map((row) => row.filter(Boolean).length));
  // A title such as "Guests" may stand alone above the real header.
  const at = top.findIndex(
    (row) => row.some(isNameHeading) && row.filter(Boolean).length >= Math.min(2, widest),
  );
  if (at < 0) return undefined;
  // "Guests" may head a column of numbers.
  const isNumbers = (index: number): boolean =>
    rows.slice(at + 1).every((row) => /^\d*$/.test(row[index] ?? ''));
  const column = (pattern: RegExp): number =>
    rows[at].findIndex((cell, index) => pattern.test(headingOf(cell)) && !isNumbers(index));
  const [full, first, last] = [FULL_NAME, FIRST_NAME, LAST_NAME].map(column);
  const columns = last >= 0 ? [first >= 0 ? first : full, last] : [full >= 0 ? full : first];
  return rows
    .slice(at + 1)
    .filter((row) => row.join() !== rows[at].join() && !/^total\b/i.test(row.find(Boolean)!))
    .map((row) => columns.map((index) => row[index] ?? '').join(' '));
}

function namesWithoutHeader(rows: string[][], separator: string): string[] | undefined {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: Math.min(width, 50) }, (_, index) =>
    rows.map((row) => row[index] ?? ''),
  );
  const textual = columns.filter((cells) => cells.some((cell) => !NOT_A_NAME.test(cell)));
  // With nothing but words, commas are more likely a part of names, as in "Lee, Ana".
  const hasData = columns.some((cells) => cells.some(Boolean) && !textual.includes(cells));
  if (!textual.length || (separator !== '\t' && !hasData)) return undefined;
  const [first, second] = textual;
  const isSurnames =
    second &&
    first.filter((cell) => cell.includes(' ')).length < first.length / 2 &&
    new Set(second).size > second.length / 2;
  return first.map((cell, row) => (isSurnames ? `${cell} ${second[row]}` : cell));
}

/** The names in rows pasted from a spreadsheet or a CSV file, if that is what the lines are. */
export function namesInTable(lines: string[]): string[] | undefined {
  for (const separator of ['\t', ';', ',', '|']) {
    const rows = lines
      .map((line) => splitCells(line, separator))
      .filter((row) => row.some((cell) => /[^-:\s]/.test(cell)));
    if (rows.filter((row) => row.length > 1).length < Math.max(2, rows.length / 2)) continue;
    const names = namesUnderHeader(rows) ?? namesWithoutHeader(rows, separator);
    if (names) return names;
  }
}
