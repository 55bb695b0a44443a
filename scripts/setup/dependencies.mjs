import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInstaller } from './child.mjs';
import { requireInstalling } from './installing.mjs';
import { environmentFor } from './node.mjs';
import { findOnPath } from './programs.mjs';
import { say, SetupError } from './report.mjs';

/**
 * @typedef {object} LockedPackage
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [optionalDependencies]
 */
/** @typedef {Record<string, LockedPackage>} Packages By path, such as `node_modules/astro`. */

/** npm writes this record last, so an interrupted install has none. */
const INSTALL_RECORD = 'node_modules/.package-lock.json';

/**
 * Installs the locked dependencies of the checkout at `root`, unless they are in place.
 * @param {string} root
 * @param {string} node
 */
export async function ensureDependencies(root, node) {
  if (areDependenciesCurrent(root)) return;
  const lack = 'The dependencies are missing or out of date.';
  requireInstalling(lack, 'Run `npm ci --include=dev` with Node 24.');
  say(`${lack} Installing them with npm ci`);
  const [program, ...args] = npmCommand(node);
  const options = { name: 'npm ci', cwd: root, env: environmentFor(node) };
  try {
    await runInstaller(program, [...args, 'ci', '--include=dev', '--include=optional'], options);
  } catch (error) {
    rmSync(join(root, INSTALL_RECORD), { force: true });
    throw error;
  }
}

/** @param {string} root */
function areDependenciesCurrent(root) {
  const locked = readPackages(join(root, 'package-lock.json'));
  const installed = readPackages(join(root, INSTALL_RECORD));
  if (!locked || !installed) return false;
  return Object.entries(locked).every(([path, wanted]) => {
    if (!path || (wanted.optional && !installed[path])) return true;
    return (
      installed[path]?.version === wanted.version &&
      existsSync(join(root, path, 'package.json')) &&
      hasNativePart(wanted, locked, installed)
    );
  });
}

/**
 * Native code comes as optional packages, which an install on another system or under an old Node
 * leaves out without a word.
 * @param {LockedPackage} owner
 * @param {Packages} locked
 * @param {Packages} installed
 */
function hasNativePart({ optionalDependencies = {} }, locked, installed) {
  const parts = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((path) => locked[path]?.os?.includes(process.platform))
    .filter((path) => locked[path].cpu?.includes(process.arch));
  return parts.length === 0 || parts.some((path) => installed[path]);
}

/**
 * @param {string} lockfile
 * @returns {Packages | undefined}
 */
function readPackages(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}

/**
 * npm's script is run directly where it can be found, as its wrapper may pick the old Node.
 * @param {string} node
 */
function npmCommand(node) {
  const script = [
    process.env.npm_execpath ?? '',
    join(dirname(node), '../lib/node_modules/npm/bin/npm-cli.js'),
    join(dirname(node), 'node_modules/npm/bin/npm-cli.js'),
  ].find((path) => path.endsWith('npm-cli.js') && existsSync(path));
  if (script) return [node, script];
  const wrapper = findOnPath('npm');
  if (wrapper) return [wrapper];
  throw new SetupError('npm was not found. Install Node 24, with npm, from https://nodejs.org.');
}
