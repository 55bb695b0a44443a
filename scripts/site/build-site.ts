import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { launchBrowser } from '../print/browser.ts';
import { openPress } from '../print/press.ts';
import { drawPreviews, printSheets, STANDARD_KIT } from '../print/print-sheets.ts';
import { buildPages, PROJECT_ROOT, type PageSettings } from './build-pages.ts';
import { addServiceWorker } from './offline.ts';

export const DIST = join(PROJECT_ROOT, 'dist');

/** Writes the whole site into `dir`, which is emptied first. */
export async function buildSite(dir: string, settings: PageSettings): Promise<void> {
  console.log('Building the pages…');
  await buildPages(dir, settings);
  await addServiceWorker(dir);
  if (!settings.pdfs) return;

  console.log('Printing the PDFs…');
  const browser = await launchBrowser();
  try {
    const press = await openPress(browser, { dir, site: settings.site });
    await printSheets(press, STANDARD_KIT, join(dir, 'pdf'), (sheet) =>
      drawPreviews(press, sheet, join(dir, 'previews')),
    );
  } finally {
    await browser.close();
  }
}

/** Builds aside and then swaps, so that a failed build leaves the last good `dist/`. */
export async function buildDist(settings: PageSettings): Promise<void> {
  const prefix = join(PROJECT_ROOT, '.astro/staging-');
  await mkdir(dirname(prefix), { recursive: true });
  const staging = await mkdtemp(prefix);
  try {
    await buildSite(join(staging, 'site'), settings);
    await rm(DIST, { recursive: true, force: true });
    await rename(join(staging, 'site'), DIST);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
