// The pictures are committed, so that a site built without a browser has them too.
import { join } from 'node:path';
import { withScratchFolder } from './clean-up.ts';
import { withBrowser } from './print/browser.ts';
import { drawChatPreview, drawIcons } from './print/pictures.ts';
import { openPress } from './print/press.ts';
import { buildPages, PROJECT_ROOT } from './site/build-pages.ts';
import { runScript } from './user-error.ts';

await runScript(() =>
  withScratchFolder(async (dir) => {
    await buildPages(dir, { pdfs: false, pictures: true });
    await withBrowser(async (browser) => {
      const press = await openPress(browser, { dir });
      await drawChatPreview(press, join(PROJECT_ROOT, 'public'));
      await drawIcons(press, join(PROJECT_ROOT, 'public'));
    });
    console.log('The icons and the chat preview are in public/.');
  }),
);
