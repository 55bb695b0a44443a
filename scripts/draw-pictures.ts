// The pictures are committed, so that a site built without a browser has them too.
import { join } from 'node:path';
import { launchBrowser } from './print/browser.ts';
import { drawChatPreview, drawIcons } from './print/pictures.ts';
import { openPress } from './print/press.ts';
import { buildPages, PROJECT_ROOT } from './site/build-pages.ts';
import { runScript } from './user-error.ts';

await runScript(async () => {
  const dir = join(PROJECT_ROOT, '.astro/pictures');
  await buildPages(dir, { pdfs: false, pictures: true });
  const browser = await launchBrowser();
  try {
    const press = await openPress(browser, { dir });
    await drawChatPreview(press, join(PROJECT_ROOT, 'public'));
    await drawIcons(press, join(PROJECT_ROOT, 'public'));
  } finally {
    await browser.close();
  }
  console.log('The icons and the chat preview are in public/.');
});
