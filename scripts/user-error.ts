/** A failure whose message tells the user the cause and the mend, so it needs no stack trace. */
export class UserError extends Error {}

/** Runs a script's work, and turns a `UserError` into its message and a failing exit code. */
export async function runScript(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof UserError ? error.message : error);
    process.exitCode = 1;
  }
}
