#!/usr/bin/env node
import { runCommand } from './commands.ts';

/** Prints only the first cause, so that a failure is always one message. */
function fail(cause: string): void {
  if (!process.exitCode) console.error(`pocket-pac: ${cause}`);
  process.exitCode = 1;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE means that a reader such as `head` closed the pipe, which is not a failure.
    if (error.code !== 'EPIPE') fail(`Cannot write the output: ${error.message}`);
    process.exit();
  });
}

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
