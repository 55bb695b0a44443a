import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { UserError } from '../user-error.ts';

export const PROJECT_ROOT = join(import.meta.dirname, '../..');

export interface PageSettings {
  site?: URL;
  /** Whether the pages may link to PDFs and their previews. */
  pdfs: boolean;
  /** Whether to add the page that pictures are photographed from. */
  pictures?: boolean;
}

/** Has Astro write the pages into `dir`, which it empties first. */
export async function buildPages(
  dir: string,
  { site, pdfs, pictures }: PageSettings,
): Promise<void> {
  const astro = join(PROJECT_ROOT, 'node_modules/astro/bin/astro.mjs');
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    SITE_URL: site?.href ?? '',
    WHITE_ELEPHANT_PDFS: pdfs ? '1' : '',
    WHITE_ELEPHANT_PICTURES: pictures ? '1' : '',
  };
  try {
    await promisify(execFile)(process.execPath, [astro, 'build', '--outDir', dir], {
      cwd: PROJECT_ROOT,
      env,
    });
  } catch (error) {
    const report = stripVTControlCharacters((error as { stderr?: string }).stderr || String(error));
    const withoutStack = report.replace(/^\s+(at .*|Stack trace:)\n?/gm, '');
    throw new UserError(`The site did not build.\n${withoutStack.trim()}`);
  }
}
