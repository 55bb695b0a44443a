import { globSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Every page in a built site, as a path under its root. */
export const pagesIn = (dir) =>
  globSync('**/*.html', { cwd: dir })
    .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''))
    .sort();

/** Adds up what `page` fetches from now on, by kind: text as gzip, and fonts as they are. */
export function weigh(page) {
  const sizes = [];
  page.on('response', (response) => {
    const kind = response.request().resourceType();
    if (!['document', 'stylesheet', 'script', 'font'].includes(kind)) return;
    sizes.push(
      response
        .buffer()
        .then((body) => [kind, kind === 'font' ? body.length : gzipSync(body).length]),
    );
  });
  return async () => {
    await page.waitForNetworkIdle({ idleTime: 300 });
    const bytes = { document: 0, stylesheet: 0, script: 0, font: 0 };
    for (const [kind, size] of await Promise.all(sizes)) bytes[kind] += size;
    return { ...bytes, total: bytes.document + bytes.stylesheet + bytes.script };
  };
}
