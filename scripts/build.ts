import { buildDist } from './site/build-site.ts';
import { parseSiteUrl } from './site/site-url.ts';
import { runScript } from './user-error.ts';

await runScript(async () => {
  await buildDist({ site: parseSiteUrl(process.env.SITE_URL), pdfs: true });
  console.log('The site is in dist/.');
});
