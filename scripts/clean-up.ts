import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pending = new Set<() => void>();

process.on('exit', () => {
  // Latest first, so that a program is ended before the folder it works in is removed.
  for (const cleanUp of [...pending].reverse()) cleanUp();
});

/** Gives a function that runs `cleanUp` once. If the process exits first, it runs then. */
export function atTheLatestOnExit(cleanUp: () => void): () => void {
  function once(): void {
    if (pending.delete(once)) cleanUp();
  }
  pending.add(once);
  return once;
}

export function removeFolder(folder: string): void {
  try {
    // A program that was just killed may still finish a write.
    rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 50 });
  } catch {
    // A folder left over must not hide the result of the work.
  }
}

export function makeScratchFolder(parent = tmpdir()): string {
  return mkdtempSync(join(parent, 'white-elephant-'));
}

/** Lends `work` an empty folder, which is removed however the work ends. */
export async function withScratchFolder<T>(
  work: (folder: string) => Promise<T>,
  parent?: string,
): Promise<T> {
  const folder = makeScratchFolder(parent);
  const remove = atTheLatestOnExit(() => removeFolder(folder));
  try {
    return await work(folder);
  } finally {
    remove();
  }
}
