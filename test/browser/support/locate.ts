import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** The path of a program, given by an absolute path or by its name on PATH. */
export function locate(command: string) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return (isAbsolute(command) ? [command] : folders.map((folder) => join(folder, command))).find(existsSync);
}
