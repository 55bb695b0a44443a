import puppeteer, { type Browser } from 'puppeteer-core';
import { UserError } from '../user-error.ts';

export class BrowserFailure extends UserError {}

const ARGS = [
  '--disable-component-update',
  '--disable-gpu',
  // Hinting would make line breaks depend on the machine.
  '--font-render-hinting=none',
  // Pages are printed at their public address, which must not be looked up for real.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** Starts the browser that the launcher found. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.PUPPETEER_EXECUTABLE_PATH;
  // Chromium will not start as root with its sandbox on.
  const args = process.getuid?.() === 0 ? [...ARGS, '--no-sandbox'] : ARGS;
  try {
    return await puppeteer.launch({ executablePath, args: [...args] });
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    throw new BrowserFailure(
      `The browser at ${executablePath} did not start (${cause}). Set PUPPETEER_EXECUTABLE_PATH to a working Chrome, Chromium or Edge.`,
    );
  }
}
