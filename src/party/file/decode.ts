import { Refusal } from './problems.ts';

export const MAX_PARTY_FILE_BYTES = 64 * 1024;

const SAVE_AS_TEXT = 'Save it as plain text, in UTF-8.';

/** The file's text with `\n` line ends, from UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  if (bytes.length > MAX_PARTY_FILE_BYTES) {
    const most = MAX_PARTY_FILE_BYTES / 1024;
    throw new Refusal(
      `This file is over ${most} kB. Check that it is the party file, or shorten it.`,
    );
  }
  if (/^(\{\\rtf|%PDF|PK\p{Cc})/u.test(String.fromCharCode(...bytes.subarray(0, 5)))) {
    throw new Refusal(`This is a formatted document. ${SAVE_AS_TEXT}`);
  }
  const utf16 = utf16Order(bytes);
  const text = utf16 ? strictly(utf16, bytes) : (strictly('utf-8', bytes) ?? asWindows1252(bytes));
  if (text === undefined || text.includes('\0')) {
    throw new Refusal(`This file is not readable as text. ${SAVE_AS_TEXT}`);
  }
  // Control-Z is how DOS tools end a file.
  return text
    .replaceAll('\uFEFF', '')
    .replaceAll('\x1A', '')
    .replace(/\r+\n|\r/g, '\n');
}

/** Without a mark, the zero halves of the keys' letters show which way round the bytes are. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (zeros[0] + zeros[1] < 4) return undefined;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function asWindows1252(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some versions of Node that reads this encoding as Latin-1.
  const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  // Western text has no long runs of these. Other old encodings do, and UTF-8 has telltale pairs.
  const garbled = text.search(/\P{ASCII}{4}|[ÂÃ][\u00A0-¿]|â€|ï»¿|[\u0080-\u009F]/u);
  if (garbled < 0) return text;
  const line = text.slice(0, garbled).split(/\r\n?|\n/).length;
  throw new Refusal(`The letters here are in an unknown encoding. ${SAVE_AS_TEXT}`, line);
}
