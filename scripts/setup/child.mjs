import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { basename } from 'node:path';
import { Interrupted, SetupError } from './report.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

export const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
const MILLISECONDS_TO_STOP = 10_000;

/**
 * Runs a program to its end, and passes stop signals on to it. One that a signal ended has the
 * exit code that a shell would give it.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<{ exitCode: number, interrupted: boolean }>}
 */
export async function runChild(program, args, options = {}) {
  let interrupted = false;

  /** @param {NodeJS.Signals} signal */
  function passOn(signal) {
    interrupted = true;
    // Windows sends Ctrl+C to the child itself, and `kill` there would allow it no clean-up.
    if (process.platform !== 'win32') child.kill(signal);
    setTimeout(() => child.kill('SIGKILL'), MILLISECONDS_TO_STOP).unref();
  }

  const child = start(program, args, { stdio: 'inherit', ...options });
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  try {
    return await new Promise((resolve, reject) => {
      child.on('error', (error) => {
        reject(new SetupError(`Could not start ${program}: ${error.message}`));
      });
      child.on('exit', (code, signal) => {
        resolve({
          exitCode: signal ? 128 + constants.signals[signal] : (code ?? 1),
          interrupted: interrupted || signal === 'SIGINT',
        });
      });
    });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  }
}

/**
 * Runs a program that has to succeed, with all of its output on standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions & { name?: string }} [options]
 */
export async function runInstaller(program, args, { name = basename(program), ...options } = {}) {
  const ended = await runChild(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (ended.interrupted) throw new Interrupted(ended.exitCode || 1);
  if (ended.exitCode !== 0) {
    throw new SetupError(`${name} failed with exit code ${ended.exitCode}. Its output is above.`);
  }
}

/**
 * npm signals only the shell that it runs a script in, and some shells die without passing the
 * signal on. This turns the loss of that shell into the signal that was meant.
 */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 */
function start(program, args, options) {
  const isBatchFile = process.platform === 'win32' && /\.(bat|cmd)$/i.test(program);
  if (!isBatchFile) return spawn(program, args, options);
  const line = [program, ...args].map((word) => `"${word}"`).join(' ');
  return spawn(line, { ...options, shell: true });
}
