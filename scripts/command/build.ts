import { withScratchFolder } from '../clean-up.ts';
import { ensureBrowser } from '../setup/browser.mjs';
import { say } from '../setup/report.mjs';
import { buildSite } from '../site/build-site.ts';
import type { Call } from './arguments.ts';
import { outFolderOf } from './out-folder.ts';
import { publish } from './publish.ts';
import { givenSite, readParty } from './read-party.ts';

export async function run(call: Call): Promise<void> {
  const party = call.subject === undefined ? undefined : readParty(call.subject).party;
  // A guest link's address is no default here: it is the site that this one is a copy of.
  const site = givenSite(call);
  const out = outFolderOf(call);
  process.env.PUPPETEER_EXECUTABLE_PATH = await ensureBrowser(process.execPath);

  await withScratchFolder(async (built) => {
    await buildSite(built, { site, pdfs: true, party });
    publish(built, out, { replacesEarlierBuild: true });
  });
  if (!site) {
    say(
      'Before you publish it, build with --site: chat previews, QR codes and a sub-path need it.',
    );
  }
}
