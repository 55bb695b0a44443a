import { UserError } from '../user-error.ts';
import type { Press } from './press.ts';

/** Runs in the browser. It draws the sheet's characters, and compares each with the empty box. */
function findUndrawable(): string[] {
  const text = [...document.querySelectorAll<HTMLElement>('.sheet')].map((it) => it.innerText);
  const unusual =
    text
      .join('\n')
      .normalize()
      .match(/\p{ASCII}?\P{ASCII}+/gu) ?? [];
  const clusters = [...new Intl.Segmenter().segment(unusual.join('\n'))].map((it) => it.segment);
  const stacks = ['.sheet', '.sheet h1'].map(
    (selector) => getComputedStyle(document.querySelector(selector)!).fontFamily,
  );
  const pen = new OffscreenCanvas(64, 48).getContext('2d', { willReadFrequently: true })!;

  function draw(characters: string, fonts: string): string {
    pen.clearRect(0, 0, 64, 48);
    pen.font = `24px ${fonts}`;
    pen.fillText(characters, 20, 32);
    return new Uint32Array(pen.getImageData(0, 0, 64, 48).data.buffer).join();
  }
  // No font has U+10FFFF.
  const boxes = stacks.map((fonts) => draw('\u{10FFFF}', fonts));
  const isBox = (character: string) =>
    !/[\p{ASCII}\p{Default_Ignorable_Code_Point}]/u.test(character) &&
    stacks.some((fonts, index) => draw(character, fonts) === boxes[index]);

  // A letter and its marks come from one font. Where none has them all, the bundled face draws
  // them with a box, and only then does the drawing depend on which bundled face comes first.
  const isFromSystem = (characters: string) =>
    new Set(stacks.map((fonts) => draw(characters, fonts.split(',')[0]))).size === 1;
  const isTorn = (cluster: string) =>
    cluster.match(/(?!\p{Default_Ignorable_Code_Point})\p{M}/gu)?.some(isFromSystem) &&
    !isFromSystem(cluster);

  const missing = [...new Set(clusters)].flatMap((cluster) => {
    const absent = [...cluster].filter(isBox);
    return absent.length === 0 && isTorn(cluster) ? [cluster] : absent;
  });
  return [...new Set(missing)];
}

const codePointOf = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;

/** Throws if the open sheet would print with an empty box in place of a character. */
export async function requireGlyphs({ page }: Press): Promise<void> {
  const missing = await page.evaluate(findUndrawable);
  if (missing.length === 0) return;
  const named = missing.map((it) => `${it} (${[...it].map(codePointOf).join(' ')})`);
  throw new UserError(
    `No installed font has ${named.join(', ')}.\n` +
      'Install a font that does, or take them out of the party’s text. The Noto fonts cover most scripts: ' +
      'on Debian or Ubuntu, apt install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji.',
  );
}
