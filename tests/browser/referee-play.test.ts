import { expect, test } from 'vitest';
import { lateClassicGame } from '../../scripts/bench/late-game.ts';
import { expectAccessible } from '../support/axe.ts';
import { expectText, useBrowser } from '../support/browser.ts';
import {
  fill,
  giftsHeld,
  isRefused,
  pause,
  pick,
  reloadWithSave,
  status,
  tap,
  whoHasWhat,
} from '../support/hosts.ts';
import { expectRefused, hosting, playWithSecondThoughts } from '../support/referee.ts';

const visit = useBrowser();
const OPEN = 'Open a gift';

test.each([
  ['revenge', [], 'BAC', /no last turn.*Ana was robbed/],
  ['none', [], 'BAC', /^That’s a wrap! What you hold is yours\.$/],
  ['fair-revenge', ['Steal from Cy', 'Take the returned gift'], 'CAB', 'That’s a wrap!'],
  ['swap', ['Swap with Cy'], 'CAB', 'That’s a wrap!'],
  ['chain', ['Swap with Cy', 'Swap with Bo', 'Keep my gift'], 'CBA', 'That’s a wrap!'],
])('the %s ending, after the first player was robbed', async (ending, moves, final, verdict) => {
  const page = await hosting(visit, { ending });
  await tap(page, OPEN);
  await playWithSecondThoughts(page, 'Steal from Ana');
  await tap(page, OPEN, OPEN);
  for (const move of moves) await playWithSecondThoughts(page, move);
  await expect.poll(async () => (await giftsHeld(page)).join('')).toBe(final);
  await expect.poll(() => status(page)).toMatch(verdict);
  await expect.poll(() => isRefused(page, 'Add a late guest')).toBe(true);
});

test('Fair Revenge is not due after a chance to steal', async () => {
  const page = await hosting(visit, { ending: 'fair-revenge' });
  await tap(page, OPEN, OPEN, 'Steal from Ana', OPEN);
  await expect.poll(() => status(page)).toContain('Ana had a chance to steal');
});

test('a house rule’s refusal links to its own clause', async () => {
  const quick = await hosting(visit, { stealLimit: 1, stealsPerTurn: 1 });
  await tap(quick, OPEN, OPEN, 'Steal from Ana');
  await expectRefused(quick, 'Steal from Cy', 'Frozen', 'steal-limit');
  await expectRefused(quick, 'Steal from Bo', 'Turn’s limit reached', 'steals-per-turn');
  await tap(quick, 'Our rules');
  await expectText(quick, '.tools').toContain('its 2nd holder keeps it. House rule');
  // axe takes a row that is scrolled half under the bar for a small target.
  await quick.evaluate(() => scrollTo(0, 0));
  await expectAccessible(quick);
  const once = await hosting(visit, { oncePerTurn: true });
  await tap(once, OPEN, OPEN, 'Steal from Ana', 'Steal from Bo');
  await expectRefused(once, 'Steal from Cy', 'Taken this turn', 'once-per-turn');
});

test('the turn clock nudges, and does nothing else', async () => {
  const page = await hosting(visit, {});
  await tap(page, 'Our rules');
  await pick(page, 'Turn clock', '15');
  await page.evaluate(() => {
    const later = Date.now() + 60_000;
    Date.now = () => later;
  });
  await expectText(page, '.clock').toBe('Time to choose!');
  await expect.poll(() => status(page)).toContain('Ana’s turn');
  await tap(page, OPEN);
  await expectText(page, '.clock').toMatch(/^0:1\d left$/);
});

const isWhollyOnScreen = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.every((element) => {
      const { top, bottom, left, width, height } = element.getBoundingClientRect();
      return (
        top >= 0 &&
        bottom <= innerHeight &&
        element.contains(document.elementFromPoint(left + width / 2, top + height / 2))
      );
    }),
  );

test.each([
  [390, 844],
  [844, 390],
])(
  'with 200 players at %i by %i, the mover, the next and the main button stay on screen',
  async (width, height) => {
    const page = await visit('classic/host/', { viewport: { width, height } });
    await reloadWithSave(page, 'white-elephant:classic', lateClassicGame(200, 5));
    await expectText(page, '.call').toMatch(/Sample player 196’s turn.*Next: Sample player 197/);
    for (const part of [0, 0.5, 1]) {
      await page.evaluate((part) => scrollTo(0, document.body.scrollHeight * part), part);
      await expect
        .poll(() => isWhollyOnScreen(page, '[role=status], .call .kicker, [data-main]'))
        .toBe(true);
    }
    await page.evaluate(() => scrollTo(0, 5000));
    await page.click('[data-main]');
    await pause(page);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(4900);
    await fill(page, 'Find a player or gift', 'PLAYER 123');
    await expect.poll(() => whoHasWhat(page)).toHaveLength(1);
    await tap(page, OPEN);
    await expect.poll(() => whoHasWhat(page)).toHaveLength(200);
  },
);

test('on a phone at 200% zoom, the main button stays on screen and a move shows who is next', async () => {
  const page = await visit('classic/host/', { viewport: { width: 195, height: 422 } });
  await reloadWithSave(page, 'white-elephant:classic', lateClassicGame(30, 5));
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => isWhollyOnScreen(page, '[data-main]')).toBe(true);
  await page.click('[data-main]');
  await expect
    .poll(() => isWhollyOnScreen(page, '[role=status], .call .kicker, [data-main]'))
    .toBe(true);
});

test.each([
  [25, 22],
  [30, 19],
])('%i players fit a 1280 by 720 screen, to the very end', async (players, nameSize) => {
  const page = await visit('classic/host/', { viewport: { width: 1280, height: 720 } });
  await reloadWithSave(page, 'white-elephant:classic', lateClassicGame(players, 1));
  const steal = await page.$eval(
    '.take-button:not([aria-disabled=true])',
    (button) => button.ariaLabel,
  );
  for (const move of [steal, OPEN]) {
    await tap(page, move);
    await expect
      .poll(() => isWhollyOnScreen(page, '.board li, [role=status], .controls button'))
      .toBe(true);
    await expect
      .poll(() =>
        page.$$eval('html, .board', (all) => all.map((box) => box.scrollHeight - box.clientHeight)),
      )
      .toEqual([0, 0]);
    await expect
      .poll(() => page.$eval('.who b', (name) => parseFloat(getComputedStyle(name).fontSize)))
      .toBeGreaterThanOrEqual(nameSize);
    await expectAccessible(page);
  }
});

test('a move styles only a part of the page again', async () => {
  const page = await visit('classic/host/');
  await reloadWithSave(page, 'white-elephant:classic', lateClassicGame(20, 3));
  await expectText(page, '.call').toMatch(/Sample player 18’s turn/);
  const elements = await page.$$eval('*', (all) => all.length);
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await page.click('[data-main]');
  await expectText(page, '.call').toMatch(/Sample player 19’s turn/);
  await pause(page);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const styled = traceEvents.flatMap(({ name, args }) =>
    name === 'UpdateLayoutTree' ? (args.elementCount ?? []) : [],
  );
  expect(Math.max(...styled)).toBeGreaterThan(0);
  expect(Math.max(...styled)).toBeLessThan(elements);
});
