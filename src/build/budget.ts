import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { filesOfGames } from './game-files.ts';
import { FAVICON } from './install-files.ts';

/** In bytes as sent: gzipped, except PNGs. */
export interface Budgets {
  /** The page, its icon, the core and the largest game's chunks. */
  firstLoad: number;
  /** The worker and all that it caches. */
  precache: number;
}

interface Load {
  name: string;
  budget: number;
  bytes: number;
  /** Largest first. */
  files: { name: string; bytes: number }[];
}

const WORKER = 'sw.js';
const FILES_NAMED = 5;

const formatBytes = (bytes: number): string => bytes.toLocaleString('en');

function measureLoad(folder: string, name: string, budget: number, fileNames: string[]): Load {
  const files = fileNames
    .map((name) => {
      const content = readFileSync(join(folder, name));
      return { name, bytes: (name.endsWith('.png') ? content : gzipSync(content)).length };
    })
    .sort((one, other) => other.bytes - one.bytes);
  return { name, budget, files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}

function describeExcess({ name, budget, bytes, files }: Load): string {
  const largest = files.slice(0, FILES_NAMED).map((file) => `${file.name} ${formatBytes(file.bytes)}`);
  return `${name} is ${formatBytes(bytes)} bytes, ${formatBytes(bytes - budget)} over its budget of ${formatBytes(budget)}. Largest: ${largest.join(', ')}.`;
}

/** Prints what a player downloads, and fails the build if it is too much. It comes after the worker is written. */
export function budget({ firstLoad, precache }: Budgets): Plugin {
  return {
    name: 'budget',
    writeBundle: {
      order: 'post',
      sequential: true,
      handler({ dir = '' }: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const core = chunks.filter(({ name }) => name === 'core').map(({ fileName }) => fileName);
        const worker = readFileSync(join(dir, WORKER), 'utf8');
        const cached = Object.keys(bundle).filter((file) => worker.includes(file));
        const loads = [
          [...filesOfGames(chunks)]
            .map(([game, files]) =>
              measureLoad(dir, `First load (${game})`, firstLoad, ['index.html', FAVICON, ...core, ...files]),
            )
            .reduce((largest, load) => (load.bytes > largest.bytes ? load : largest)),
          measureLoad(dir, 'Precache with worker', precache, [WORKER, ...cached]),
        ];
        for (const { name, bytes, budget } of loads) {
          this.environment.logger.info(`${name}: ${formatBytes(bytes)} of ${formatBytes(budget)} bytes`);
        }
        const excesses = loads.filter(({ bytes, budget }) => bytes > budget);
        if (excesses.length > 0) throw new Error(excesses.map(describeExcess).join('\n'));
      },
    },
  };
}
