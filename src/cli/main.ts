#!/usr/bin/env node
import { runCommand } from './commands.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough, which is no failure.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
}

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  console.error(`pocket-pac: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
