import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Press } from './press.ts';

/** Where a site built with `pictures` keeps the page that is photographed. */
export const PICTURE_FOLDER = 'pictures';

const PICTURE_PAGE = `${PICTURE_FOLDER}/all/`;

const ICON_SIZES = [192, 512];

async function photograph({ page }: Press, selector: string, width?: number): Promise<Uint8Array> {
  const box = (await (await page.$(selector))!.boundingBox())!;
  return page.screenshot({ clip: { ...box, scale: (width ?? box.width) / box.width } });
}

/** Writes `preview.png`, with its words as large as there is room for. */
export async function drawChatPreview(press: Press, outDir: string): Promise<void> {
  await press.open(PICTURE_PAGE);
  await press.page.$eval('div.words', (words) => {
    let pixels = parseFloat(getComputedStyle(words).fontSize);
    while (words.scrollHeight > words.clientHeight + 1 && pixels > 1) {
      words.style.fontSize = `${--pixels}px`;
    }
  });
  await writeFile(join(outDir, 'preview.png'), await photograph(press, '#preview'));
}

export async function drawIcons(press: Press, outDir: string): Promise<void> {
  await press.open(PICTURE_PAGE);
  for (const size of ICON_SIZES) {
    await writeFile(join(outDir, `icon-${size}.png`), await photograph(press, '#icon', size));
  }
  const favicon = await press.page.$eval('#favicon svg', (svg) => {
    // On its own the drawing has no style sheet, so each shape carries its paint.
    for (const shape of svg.children) {
      const style = getComputedStyle(shape);
      for (const name of ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin']) {
        shape.setAttribute(name, style.getPropertyValue(name));
      }
    }
    for (const element of [svg, ...svg.children]) element.removeAttribute('class');
    return new XMLSerializer().serializeToString(svg);
  });
  await writeFile(join(outDir, 'favicon.svg'), `${favicon}\n`);
}
