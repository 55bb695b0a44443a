import { readFileSync } from 'node:fs';
import { stopWithParent } from '../setup/child.mjs';
import { runScript, UserError } from '../user-error.ts';
import { parseArguments, type Call } from './arguments.ts';
import { explainFailure } from './failure.ts';
import { helpFor } from './help.ts';
import type { CommandName } from './usage.ts';

/** Loaded on demand: the browser's and the bundler's packages take longer to load than `link` takes. */
const RUNNERS: Record<CommandName, () => Promise<{ run(call: Call): void | Promise<void> }>> = {
  init: () => import('./init.ts'),
  link: () => import('./link.ts'),
  print: () => import('./print.ts'),
  build: () => import('./build.ts'),
};

async function main(args: string[]): Promise<void> {
  const request = parseArguments(args);
  if (request.wants === 'help') return console.log(helpFor(request.command));
  if (request.wants === 'version') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    return console.log(JSON.parse(manifest).version);
  }
  const { run } = await RUNNERS[request.command]();
  await run(request);
}

stopWithParent();
// A reader such as `head` may close the pipe before the list of files ends.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
process.on('uncaughtException', (error) => {
  console.error(explainFailure(error));
  process.exit(1);
});
await runScript(() =>
  main(process.argv.slice(2)).catch((error) => {
    throw new UserError(explainFailure(error));
  }),
);
