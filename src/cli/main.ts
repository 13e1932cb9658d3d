#!/usr/bin/env node
import { runCommand } from './commands.ts';

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  console.error(`pocket-pac: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
