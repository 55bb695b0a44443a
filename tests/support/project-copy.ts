import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stageSources } from '../../scripts/site/sources.ts';

/** A copy of the project for one test to edit and build, so that the real `dist/` is left alone. */
export async function copyProject() {
  const copy = await mkdtemp(join(tmpdir(), 'white-elephant-copy-'));
  onTestFinished(() => rm(copy, { recursive: true, force: true }));
  stageSources(copy);
  return copy;
}
