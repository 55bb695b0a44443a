import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchBrowser } from '../../scripts/print/browser.ts';

export const site = inject('site');

const PHONE = { width: 390, height: 844 };

/**
 * Gives a test file one browser, and returns `visit(path, options)`. Each visit is a new visitor
 * with empty storage, unless `beside` names a tab to share with. A script error, a breach of the
 * content security policy or a request to another site fails the test.
 */
export function useBrowser() {
  let browser;
  const contexts = [];
  const faults = [];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  return async function visit(path, options = {}) {
    const { viewport = PHONE, scripts = true, offlineSupport = false, beside, prepare } = options;
    const context = beside?.browserContext() ?? (await browser.createBrowserContext());
    if (!beside) contexts.push(context);
    const page = await context.newPage();
    await page.setViewport(viewport);
    await page.setJavaScriptEnabled(scripts);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url())) faults.push(request.url());
    });
    if (!offlineSupport) {
      await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
    }
    await prepare?.(page);
    await page.goto(new URL(path, site.url).href);
    return page;
  };
}

export const textOf = (page, selector = 'main') =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' ').trim());

export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map((element) => element.innerText.replace(/\s+/g, ' ').trim()),
  );

export const expectText = (page, selector) => expect.poll(() => textOf(page, selector));

/** WCAG 2.2 AA in light and dark, and no sideways scrolling at 320 px or on a phone at 200% zoom. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const value of ['dark', 'light']) {
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    const violations = await page.evaluate(async () => {
      const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      const { violations } = await window.axe.run({
        runOnly,
        resultTypes: ['violations'],
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
    expect(violations, `${page.url()} (${value})`).toEqual([]);
  }
  const viewport = page.viewport();
  for (const width of [320, 195]) {
    await page.setViewport({ ...viewport, width });
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      page.url(),
    ).toBeLessThanOrEqual(width);
  }
  await page.setViewport(viewport);
}

/** Runs `action` and gives the bytes of the file that it has the page save. */
export async function downloadOf(page, action) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.downloaded = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await action();
  return Buffer.from(
    await page.evaluate(async () => [...new Uint8Array(await window.downloaded.arrayBuffer())]),
  );
}

/** Runs `action` and gives what it has the page copy. */
export async function clipboardAfter(page, action) {
  await page
    .browserContext()
    .overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
  await action();
  return page.evaluate(() => navigator.clipboard.readText());
}
