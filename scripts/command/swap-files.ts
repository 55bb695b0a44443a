import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFolder } from '../clean-up.ts';
import { copyFiles } from '../files.ts';

interface Swap {
  from: string;
  out: string;
  /** To copy from `from`, over any of the same name. */
  files: string[];
  /** To remove from `out`. */
  stale: string[];
}

/** Makes every change or none. It is synchronous, so that a stop signal waits for its end. */
export function swapFiles({ from, out, files, stale }: Swap): void {
  const undoSteps: (() => void)[] = [];
  function makeFolder(folder: string): void {
    if (existsSync(folder)) return;
    makeFolder(dirname(folder));
    mkdirSync(folder, { recursive: true });
    undoSteps.push(() => removeIfEmpty(folder));
  }
  function move(source: string, target: string): void {
    makeFolder(dirname(target));
    renameSync(source, target);
    undoSteps.push(() => renameSync(target, source));
  }

  let aside: string;
  try {
    makeFolder(out);
    // Inside `out`, because only a rename on the same disk cannot fail halfway.
    aside = mkdtempSync(join(out, '.white-elephant-'));
    undoSteps.push(() => removeFolder(aside));
    copyFiles(files, from, join(aside, 'new'));
    for (const file of [...files, ...stale]) {
      if (existsSync(join(out, file))) move(join(out, file), join(aside, 'old', file));
      if (files.includes(file)) move(join(aside, 'new', file), join(out, file));
    }
  } catch (error) {
    for (const undo of undoSteps.reverse()) undo();
    throw error;
  }
  removeFolder(aside);
  for (const file of stale) removeIfEmpty(dirname(join(out, file)));
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds other files.
  }
}
