import { expect } from 'vitest';
import { textOf, textsOf } from './browser.ts';

/** The visible control whose accessible name starts with `name`. It waits for one to appear. */
export async function control(page, name, selector = 'button, a, summary') {
  const handle = await page
    .waitForFunction(
      (name, selector) => {
        const scope = document.querySelector('dialog[open]') ?? document;
        return [...scope.querySelectorAll(selector)].find((element) => {
          const label = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
          const text = label.replace(/\s+/g, ' ').trim();
          return (
            element.checkVisibility() &&
            text.startsWith(name) &&
            !/\w/.test(text[name.length] ?? '')
          );
        });
      },
      { timeout: 15_000, polling: 30 },
      name,
      selector,
    )
    .catch(() => expect.fail(`No control named "${name}" on ${page.url()}`));
  return handle.asElement();
}

/** Longer than a double tap. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, 320));

export async function tap(page, ...names) {
  for (const name of names) {
    const button = await control(page, name);
    await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await button.click();
    await pause();
  }
}

export const field = (page, label) => control(page, label, 'input, textarea, select');

/** Replaces a field's text at once, as a paste does. */
export async function fill(page, label, text) {
  await (
    await field(page, label)
  ).evaluate((input, text) => {
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }, text);
}

export async function pick(page, label, option) {
  await (
    await field(page, label)
  ).evaluate((select, option) => {
    const index = [...select.options].findIndex(({ text }) => text.startsWith(option));
    if (index < 0) throw new Error(`No option "${option}"`);
    select.selectedIndex = index;
    select.dispatchEvent(new Event('change', { bubbles: true }));
  }, option);
}

export async function toggle(page, label) {
  const input = await field(page, label);
  await input.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await input.click();
}

export const valueOf = async (page, label) =>
  (await field(page, label)).evaluate((input) => input.value);

export const isRefused = async (page, name) =>
  (await control(page, name)).evaluate((button) => button.ariaDisabled === 'true');

export const status = (page) => textOf(page, '[role=status]');

export const whoHasWhat = (page) => textsOf(page, '[aria-label="Who has what"] > li');

/** Each player's gift letter, or null. */
export const giftsHeld = async (page) =>
  (await whoHasWhat(page)).map((item) => /Gift ([A-Z]+)/.exec(item)?.[1] ?? null);

export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

export async function startDice(page, players, { realDie = true } = {}) {
  await fill(page, 'Players', `${players}`);
  if (realDie) await toggle(page, 'Use a real die');
  await tap(page, 'Start game');
}

export async function startClassic(page, players) {
  await fill(page, 'Players', `${players}`);
  await pick(page, 'Order', 'As listed');
  await tap(page, 'Start game');
  await page.waitForSelector('[role=status]');
}

/** Opens the page with `value` already saved under `key`. */
export async function reloadWithSave(page, key, value) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  await page.evaluate((key, text) => localStorage.setItem(key, text), key, text);
  await page.reload();
}

export const saved = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
