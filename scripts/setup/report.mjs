/** A failure whose message tells the user all there is to know, so it needs no stack trace. */
export class SetupError extends Error {}

/** The user stopped a step, so no other way of doing it should be tried. */
export class Interrupted extends Error {
  /** @param {number} exitCode */
  constructor(exitCode) {
    super('Set-up was stopped. The next run does this step again.');
    this.exitCode = exitCode;
  }
}

/**
 * On standard error, which leaves standard output to the task's own result.
 * @param {string} line
 */
export function say(line) {
  console.error(line);
}

/**
 * Says what went wrong and gives the exit code for it. Anything unforeseen is thrown again.
 * @param {unknown} error
 * @returns {number}
 */
export function reportFailure(error) {
  const isFromSystem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof SetupError || error instanceof Interrupted || isFromSystem)) throw error;
  say(isFromSystem ? `Set-up failed: ${error.message}` : error.message);
  return error instanceof Interrupted ? error.exitCode : 1;
}
