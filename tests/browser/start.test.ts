import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { textOf, useBrowser } from '../support/browser.ts';
import { control } from '../support/hosts.ts';
import { copyProject } from '../support/project-copy.ts';

const visit = useBrowser();

test.each([
  ['no browser', ''],
  ['a browser that does not start', process.execPath],
])('with %s, the site is served with browser printing in place of PDFs', async (_, browser) => {
  const env = { ...process.env, PORT: '0', SITE_URL: '', PUPPETEER_EXECUTABLE_PATH: browser };
  const server = spawn(process.execPath, ['scripts/start.ts'], { cwd: await copyProject(), env });
  onTestFinished(() => server.kill());
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  await expect.poll(() => output, { timeout: 120_000 }).toContain('Ctrl+C');
  if (browser) expect(output).toMatch(/did not start[^]*without PDFs/);

  const page = await visit(`${/http:\S+/.exec(output)[0]}print/`);
  expect(await textOf(page)).toContain('built without PDFs');
  expect(await page.$$('a[download], img')).toEqual([]);
  await Promise.all([
    page.waitForNavigation(),
    (await control(page, 'View and print: Dice card')).click(),
  ]);
  expect(await textOf(page)).toMatch(/Print.*Pass left/);
});
