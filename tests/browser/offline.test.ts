import { globSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makePartyCode } from '../../src/games/index.ts';
import { expectText, textOf, useBrowser } from '../support/browser.ts';
import { fill, startClassic, startDice, status, tap, whoHasWhat } from '../support/hosts.ts';
import {
  answerWith,
  faults,
  firstVisit,
  nextRelease,
  startServer,
  storedKeys,
} from '../support/offline.ts';
import { officeParty } from '../support/parties.ts';
import { downloaded } from '../support/printing.ts';
import { site } from '../support/site.ts';

const visit = useBrowser();
const code = makePartyCode(officeParty);

let next;
beforeAll(async () => void (next = await nextRelease()));
afterAll(() => rm(next, { recursive: true, force: true }));

const isFromNextRelease = (page) => page.$eval('script', ({ src }) => src.includes('/next-'));

/** Plays a little, and gives a check that a reload shows that same game. */
async function gameInProgress(server) {
  const page = await firstVisit(visit, `${server.url}classic/host/`);
  await startClassic(page, 4);
  await tap(page, 'Open a gift', 'Open a gift');
  const game = [await status(page), await whoHasWhat(page)];
  async function expectGameAfterReload(cause?) {
    await page.reload();
    await expect
      .poll(async () => [await status(page), await whoHasWhat(page)], { message: cause })
      .toEqual(game);
  }
  return { page, expectGameAfterReload };
}

test('the site can be added to a home screen', async () => {
  const page = await firstVisit(visit, site.url);
  const { installabilityErrors } = await (
    await page.createCDPSession()
  ).send('Page.getInstallabilityErrors');
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);
  const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  for (const { src } of manifest.icons) expect((await fetch(site.url + src)).status).toBe(200);
});

test('an update leaves a game running, and takes over once its tabs are closed', async () => {
  const server = await startServer();
  const game = await firstVisit(visit, `${server.url}classic/host/`);
  await startClassic(game, 2);
  await game.evaluate(() => (window.neverReloaded = true));

  server.dir = next;
  const options = { beside: game, offlineSupport: true };
  const reader = await visit(`${server.url}classic/`, options);
  await expectText(reader).toContain('Edition 2');
  await reader.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => reader.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
      message: 'the next release’s worker',
    })
    .toBe('installed');

  // Sharing loads on demand, from a file that the server no longer has.
  await game.bringToFront();
  await tap(game, 'Open a gift', 'Open a gift', 'Keep my gift');
  await tap(game, 'Show the board', 'Share the board');
  await expectText(game, 'dialog').toContain('Board link');
  await expect.poll(() => game.evaluate(() => window.neverReloaded)).toBe(true);

  server.fail('no signal');
  await Promise.all([game.close(), reader.close()]);
  const editionOffline = async () => {
    const page = await visit(`${server.url}dice/`, options);
    const text = await textOf(page);
    await page.close();
    return text;
  };
  await expect.poll(editionOffline, { interval: 500 }).toContain('Edition 2');
  expect(await status(await visit(`${server.url}classic/host/`, options))).toContain(
    'That’s a wrap!',
  );
  const stored = await storedKeys(await visit(server.url, options));
  expect(stored.filter((key) => /\.js$/.test(key) && !key.includes('/next-'))).toEqual([]);
  expect(stored).toEqual([...new Set(stored)]);
});

test('the saved game shows through every fault of the signal, the server or the Wi-Fi', async () => {
  const server = await startServer();
  const { expectGameAfterReload } = await gameInProgress(server);
  for (const fault of [...Object.keys(faults), 408, 429, 500, 502, 504, 511, 522]) {
    server.fail(fault in faults ? fault : answerWith(fault));
    await expectGameAfterReload(`${fault}`);
  }
});

test('after an update, the stored page shows the game until the new one’s scripts come', async () => {
  const server = await startServer();
  const { page, expectGameAfterReload } = await gameInProgress(server);
  server.dir = next;
  const scriptFaults = { ...faults, 'a 404': answerWith(404), 'a sign-in page': answerWith(200) };
  for (const [name, fault] of Object.entries(scriptFaults)) {
    server.fail(fault, /_astro.*\.js$/);
    await expectGameAfterReload(name);
    await expect.poll(() => isFromNextRelease(page), { message: name }).toBe(false);
    server.recover();
  }
  await expect.poll(() => expectGameAfterReload().then(() => isFromNextRelease(page))).toBe(true);
});

test('an update is refused if a page comes in place of its scripts', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, server.url);
  server.dir = next;
  server.fail(answerWith(200), /_astro.*\.js$/);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await expect
    .poll(async () => (await storedKeys(page)).filter((key) => key.includes('/next-')))
    .toEqual([]);
});

test('after an update, a new page searches its own rules, even once the signal is lost', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, server.url);
  async function expectRuling(title) {
    await tap(page, 'Search');
    await fill(page, 'Search the rules', title);
    await expectText(page, 'dialog').toContain(title);
  }
  server.dir = next;
  server.fail('a 503', /sw\.js/);
  await expect.poll(() => page.reload().then(() => isFromNextRelease(page))).toBe(true);
  server.fail('no signal');
  await expectRuling('Thawed gifts');
  await page.reload();
  await expectRuling('Frozen gifts');
});

test('after an update, the old PDF never stands in for one that is missing', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, `${server.url}print/dice-card/?paper=a4`);
  const card = `${server.url}pdf/dice-card-a4-color.pdf`;
  await page.evaluate((url) => fetch(url).then(() => {}), card);
  await expect.poll(() => storedKeys(page)).toContain(card);
  server.dir = next;
  server.fail('no signal', /sw\.js|\.pdf/);
  await expect.poll(() => page.reload().then(() => isFromNextRelease(page))).toBe(true);
  await expect(page.evaluate((url) => fetch(url), card)).rejects.toThrow();

  expect((await downloaded(page)).text).toContain('Edition 2');
});

/** Matches the addresses of the next release's scripts that hold this text. */
function scriptsWith(text) {
  const files = globSync('_astro/*.js', { cwd: next });
  const holders = files.filter((file) => readFileSync(join(next, file), 'utf8').includes(text));
  expect(holders).not.toEqual([]);
  return new RegExp(holders.join('|'));
}

const lateParts = {
  'the guest page’s card': [`party/#${code}`, 'Limits on stealing', 'Every rule, in short'],
  'the guest list reader': ['dice/host/', 'delimitersToGuess', '3 players', 'Ann, Bo, Cy'],
};

test.each(Object.entries(lateParts))(
  'after an update, %s never waits for the network',
  async (_part, [path, ownText, words, names]) => {
    const script = scriptsWith(ownText);
    const server = await startServer();
    const page = await firstVisit(visit, server.url);
    async function expectPart() {
      if (names) await fill(page, 'Players', names);
      await expectText(page).toContain(words);
    }
    server.dir = next;
    server.fail('no answer', new RegExp(`${script.source}|sw\\.js`));
    await page.goto(server.url + path);
    await expectPart();
    expect(server.asked.filter((url) => url.includes('/next-')).join()).toMatch(script);
    await expect.poll(() => isFromNextRelease(page)).toBe(false);

    // The next version stays away, so only the page's own visit can have stored its scripts.
    server.recover();
    server.fail('a 503', /sw\.js/);
    await expect.poll(() => page.reload().then(() => isFromNextRelease(page))).toBe(true);
    server.fail('no answer', /\.js$/);
    await page.reload();
    await expectPart();
    await expect.poll(() => isFromNextRelease(page)).toBe(true);
  },
);

test('a new page brings every script that it can load', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, server.url);
  server.dir = next;
  server.fail('a 503', /sw\.js/);
  await page.goto(`${server.url}classic/host/`);
  await expect.poll(() => isFromNextRelease(page)).toBe(true);
  server.fail('no signal');
  await fill(page, 'Players', 'Ann, Bo');
  await expectText(page).toContain('2 players');
  await startClassic(page, 2);
  await tap(page, 'Open a gift', 'Open a gift', 'Keep my gift');
  await tap(page, 'Show the board', 'Share the board');
  await expectText(page, 'dialog').toContain('Board link');
});

test('the server’s own 404s and redirects reach the visitor', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, server.url);
  expect((await page.goto(`${server.url}nowhere/`)).status()).toBe(404);
  await expectText(page).toContain('Page not found');

  await page.goto(`${server.url}party#${code}`);
  expect(page.url()).toBe(`${server.url}party/#${code}`);
  await expectText(page).toContain('Design team swap');

  server.fail(answerWith(404));
  expect((await page.goto(`${server.url}faq/`)).status()).toBe(404);

  const newHome = await startServer();
  server.fail(answerWith(301, { Location: `${newHome.url}dice/` }));
  await page.goto(`${server.url}dice/`);
  expect(page.url()).toBe(`${newHome.url}dice/`);
});

test('after one visit, everything opens with no signal', async () => {
  const server = await startServer();
  const page = await firstVisit(visit, server.url);
  const fetchPdf = (name) =>
    page.evaluate(
      (url) =>
        fetch(url).then(
          (response) => response.ok,
          () => false,
        ),
      `${server.url}pdf/${name}`,
    );
  expect(await fetchPdf(`dice-card-a4-color.pdf?from=chat#${code}`)).toBe(true);
  await page.goto(`${server.url}party/?utm=1#${code}`);

  server.fail('no signal');
  const expected = {
    'classic/?utm_source=chat': 'Frozen gifts',
    dice: 'The six actions',
    'faq/': 'Which way is left?',
    [`party/%23${code}`]: 'Design team swap',
    'nowhere/': 'Page not found',
    [`party/?other=2#${code}`]: 'Design team swap',
  };
  for (const [path, words] of Object.entries(expected)) {
    await page.goto(server.url + path);
    await expectText(page).toContain(words);
  }
  await page.goto(`${server.url}dice/host/`);
  await startDice(page, 3);
  await expect.poll(() => status(page)).toContain('Player 1');
  await page.goto(`${server.url}classic/host/#${code}`);
  await expectText(page).toContain('Hosting');
  await startClassic(page, 2);
  await tap(page, 'Open a gift', 'Open a gift', 'Keep my gift');
  await expectText(page).toContain('Download CSV');

  expect([
    await fetchPdf('dice-card-a4-color.pdf'),
    await fetchPdf('dice-card-a4-mono.pdf'),
  ]).toEqual([true, false]);
  const keys = await storedKeys(page);
  expect(keys.filter((key) => key.includes('.pdf'))).toEqual([
    `${server.url}pdf/dice-card-a4-color.pdf`,
  ]);
  expect(keys.filter((key) => /#|%23|\?utm/.test(key))).toEqual([]);

  await tap(page, 'Search');
  await fill(page, 'Search the rules', 'take it back');
  await expectText(page, '[aria-label=Results]').toContain('Stealing back');
});
