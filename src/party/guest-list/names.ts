import { countCharacters } from '../party.ts';

export const NAME_LIMIT = 60;

/** Drops what cannot be seen, but keeps the joiners that some scripts and emoji need. */
export const cleanPaste = (text: string): string =>
  text
    .normalize()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu, '')
    .replace(/[^\S\t\n]+/g, ' ');

export function nameProblem(name: string): string | undefined {
  const length = countCharacters(name);
  if (length <= NAME_LIMIT) return undefined;
  return `“${[...name].slice(0, 20).join('')}…” has ${length} characters, and a name may have at most ${NAME_LIMIT}. Shorten it.`;
}

const isAmong = (name: string, names: string[]): boolean =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

function numbered(name: string, taken: string[], from: number): string {
  let number = from;
  while (isAmong(`${name} (${number})`, taken)) number++;
  return `${name} (${number})`;
}

/** The name, with a number after it if someone has it already. */
export const distinctName = (name: string, taken: string[]): string =>
  isAmong(name, taken) ? numbered(name, taken, 2) : name;

/** Numbers every holder of a shared name. */
export function tellApart(names: string[]): string[] {
  const told = [...names];
  names.forEach((name, index) => {
    if (isAmong(name, names.toSpliced(index, 1))) told[index] = numbered(name, told, 1);
  });
  return told;
}
