#!/usr/bin/env node
// The installed command. Like launch.mjs it runs on Node 20, and finds a Node for the real work.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runChild, stopWithParent } from './setup/child.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureNode, environmentFor } from './setup/node.mjs';
import { reportFailure } from './setup/report.mjs';
import { ROOT } from './setup/tasks.mjs';

/** @param {string[]} args */
async function launch(args) {
  const node = await ensureNode();
  // npm packs no lockfile, so only a checkout has one.
  if (existsSync(join(ROOT, 'package-lock.json'))) await ensureDependencies(ROOT, node);
  const command = [
    '--disable-warning=ExperimentalWarning',
    `--import=${new URL('setup/strip-types.mjs', import.meta.url)}`,
    join(ROOT, 'scripts/command/main.ts'),
    ...args,
  ];
  return (await runChild(node, command, { env: environmentFor(node) })).exitCode;
}

if (process.env.npm_lifecycle_event) stopWithParent();
process.exitCode = await launch(process.argv.slice(2)).catch(reportFailure);
