import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/print/browser.ts';
import { serveSite } from '../../scripts/site/serve.ts';
import { Desk } from '../support/command.ts';
import { squeeze } from '../support/pdf.ts';
import { decodePicture } from '../support/picture.ts';

const SITE = 'https://example.org/club/';
const TITLE = 'https://a.b/?&lt;"></title><script>alert(1)</script> Γιορτή';
const party = {
  game: 'classic',
  title: TITLE,
  when: '2027-12-17 18:30',
  where: 'Room "5" <b>&amp;',
  rules: { stealLimit: 2 },
};

const desk = new Desk();
let built, browser, server, page;
beforeAll(async () => {
  desk.write('party.json', JSON.stringify(party));
  desk.write('site/CNAME', 'mine');
  built = await desk.succeed('build', 'party.json', '--out', 'site', '--site', SITE);
  server = await serveSite(desk.path('site'), '/club/', 0);
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.setJavaScriptEnabled(false);
  await page.goto(`http://127.0.0.1:${server.address().port}/club/`);
});
afterAll(async () => {
  await browser?.close();
  server?.close();
  desk.remove();
});

const meta = (name) => page.$eval(`meta[property="${name}"]`, (tag) => tag.content);
const fileAt = (address) => `site/${new URL(address).pathname.replace('/club/', '')}`;

test('it lists what it wrote, keeps the user’s file and leaves nothing else', async () => {
  const written = Object.keys(desk.contents('site')).filter((file) => file !== 'CNAME');
  expect(built.lines).toEqual(written.map((file) => join('site', file)));
  expect(desk.read('site/CNAME')).toBe('mine');
  expect(written.join() + desk.read('site/sw.js')).not.toContain('pictures');
  await desk.expectNothingLeftBehind();
});

test('the home page is the party’s, with scripts off', async () => {
  expect(await page.$eval('h1', (heading) => heading.textContent)).toBe(TITLE);
  const text = await page.$eval('main', (main) => main.innerText);
  expect(text).toMatch(/December 17, 2027 at 6:30 PM.*Room "5" <b>&amp;.*How we play/s);
  expect(text).toMatch(/house rule/i);
});

test('its text stays text in the title and the chat preview’s tags', async () => {
  expect([await page.title(), await meta('og:title')]).toEqual([TITLE, TITLE]);
  expect(await meta('og:description')).toContain(party.where);
  expect(await page.$$('script:not([src])')).toEqual([]);
});

test('it has a chat preview of its own', async () => {
  const address = await meta('og:image');
  expect(address).toBe(`${SITE}our-party/preview.png`);
  const picture = readFileSync(desk.path(fileAt(address)));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(picture.equals(readFileSync('public/preview.png'))).toBe(false);
  // Without its styles, the elephant would be a black shape.
  const { data } = await decodePicture(page, picture);
  const black = new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff000000);
  expect(black.length).toBeLessThan(100);
});

test('its downloads are the party’s, and the standard PDFs stay standard', async () => {
  const links = await page.$$eval('a[download]', (all) => all.map((link) => link.href));
  const [calendar, ...pdfs] = links.map(fileAt);
  expect(desk.read(calendar)).toMatch(
    /DTSTART:20271217T183000.*URL:https:\/\/example.org\/club\//s,
  );
  expect(pdfs).toHaveLength(20);
  for (const pdf of pdfs) expect(squeeze((await desk.pdf(pdf)).text), pdf).toContain('Γιορτή');
  expect(desk.list('site/pdf')).toHaveLength(36);
  expect((await desk.pdf('site/pdf/classic-card-a4-color.pdf')).text).not.toContain('Γιορτή');
});

test('a build that meets a character with no font leaves the earlier site', async () => {
  const before = desk.contents('site');
  desk.write('boxes.yaml', 'game: dice\nwhere: \u{378}\n');
  expect(await desk.fail('build', 'boxes.yaml', '--out', 'site')).toContain('U+0378');
  expect(desk.contents('site')).toEqual(before);
  await desk.expectNothingLeftBehind();
});
