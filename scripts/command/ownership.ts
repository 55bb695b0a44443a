import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A built site lists its files here, so that the next build can tell them from the user's. */
export const RECORD = '.white-elephant.json';

/** Each file's digest, by its path in the site. */
type Digests = Record<string, string>;

const digestOf = (path: string): string =>
  createHash('sha256').update(readFileSync(path)).digest('hex');

export function makeRecord(folder: string, files: string[]): string {
  const digests: Digests = Object.fromEntries(
    files.map((file) => [file, digestOf(join(folder, file))]),
  );
  return `${JSON.stringify({ writtenBy: 'white-elephant build', digests }, null, 2)}\n`;
}

/** The files in `out` that an earlier build wrote, and that nobody has changed since. */
export function earlierBuildIn(out: string): string[] {
  let digests: Digests;
  try {
    digests = { ...JSON.parse(readFileSync(join(out, RECORD), 'utf8')).digests };
  } catch {
    return [];
  }
  const unchanged = Object.keys(digests)
    .filter((file) => !file.split(/[/\\]/).includes('..') && isPlainFile(join(out, file)))
    .filter((file) => digestOf(join(out, file)) === digests[file]);
  return [RECORD, ...unchanged];
}

/** What stands where `file` has to go, unless it is nothing, the same, or a PDF printed earlier. */
export function obstacleTo(file: string, from: string, out: string): string | undefined {
  for (let folder = dirname(file); folder !== '.'; folder = dirname(folder)) {
    const path = join(out, folder);
    if (isTaken(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  }
  const path = join(out, file);
  if (!isTaken(path)) return undefined;
  if (!isPlainFile(path)) return path;
  const bytes = readFileSync(path);
  return bytes.equals(readFileSync(join(from, file))) || isAsPrinted(bytes) ? undefined : path;
}

/** A program that saves notes into a PDF either writes it anew or adds a second ending. */
function isAsPrinted(pdf: Buffer): boolean {
  const text = pdf.toString('latin1');
  return (
    /^%PDF.*\/Creator \([^\n]*Headless[^\n]*\n\/Producer \(Skia\/PDF/s.test(text) &&
    text.indexOf('%%EOF') === text.lastIndexOf('%%EOF')
  );
}

function entryAt(path: string) {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

const isTaken = (path: string): boolean => Boolean(entryAt(path));

const isPlainFile = (path: string): boolean => Boolean(entryAt(path)?.isFile());
