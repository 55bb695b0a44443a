// A program of its own, because these packages need a newer Node than the launcher may have.
import { writeFileSync } from 'node:fs';
import { Browser, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';
import { downloadFolder, downloadRecord } from './find-browser.mjs';
import { versionOf } from './programs.mjs';
import { say } from './report.mjs';

try {
  const { executablePath } = await install({
    browser: Browser.CHROME,
    buildId: PUPPETEER_REVISIONS.chrome,
    cacheDir: downloadFolder(),
    baseUrl: process.env.PUPPETEER_DOWNLOAD_BASE_URL || undefined,
  });
  if (process.platform === 'linux' && !versionOf(executablePath)) {
    throw new Error(`${executablePath} does not start. This system may lack its libraries.`);
  }
  writeFileSync(downloadRecord(), executablePath);
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
