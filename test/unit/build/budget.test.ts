import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { budget, type Budgets } from '../../../src/build/budget.ts';

const FILES = {
  'index.html': 'the page',
  'core.js': 'what every game imports',
  'small.js': 'a game that has more code of its own',
  'large.js': 'a game',
  'shared.js': 'that imports a chunk, and so is the larger',
  'assets/icons/favicon.png': 'as it is',
  'screenshot.png': 'not cached',
  'sw.js': 'index.html core.js small.js large.js shared.js assets/icons/favicon.png',
};
const chunk = (fileName: string, module: string, ...imports: string[]) => ({
  [fileName]: { type: 'chunk', fileName, moduleIds: [module], imports, name: fileName.replace('.js', '') },
});
const bundle = {
  'index.html': {},
  'assets/icons/favicon.png': {},
  'screenshot.png': {},
  ...chunk('core.js', '/src/main.ts'),
  ...chunk('small.js', '/src/games/small/index.ts'),
  ...chunk('large.js', '/src/games/large/index.ts', 'core.js', 'shared.js'),
  ...chunk('shared.js', '/src/games/shared.ts'),
};

const dir = mkdtempSync(join(tmpdir(), 'pocket-pac-budget-'));
mkdirSync(join(dir, 'assets/icons'), { recursive: true });
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(dir, name), text);
afterAll(() => rmSync(dir, { recursive: true }));

const zipped = (name: keyof typeof FILES) => gzipSync(FILES[name]).length;
const firstLoad =
  zipped('index.html') +
  zipped('core.js') +
  zipped('large.js') +
  zipped('shared.js') +
  FILES['assets/icons/favicon.png'].length;
const precache = firstLoad + zipped('small.js') + zipped('sw.js');

function check(budgets: Budgets) {
  const info = vi.fn();
  const { handler } = budget(budgets).writeBundle as { handler: (...args: unknown[]) => void };
  handler.call({ environment: { logger: { info } } }, { dir }, bundle);
  return info.mock.calls.flat();
}

test('prints both totals, and passes a build that is exactly on budget', () => {
  expect(check({ firstLoad, precache })).toEqual([
    `First load (large): ${firstLoad} of ${firstLoad} bytes`,
    `Precache with worker: ${precache} of ${precache} bytes`,
  ]);
});

test('fails a build that is over either, with the figures', () => {
  expect(() => check({ firstLoad: firstLoad - 1, precache })).toThrow(
    `First load (large) is ${firstLoad} bytes, 1 over its budget of ${firstLoad - 1}. Largest: shared.js`,
  );
  expect(() => check({ firstLoad, precache: precache - 2 })).toThrow(
    /^Precache with worker is \d+ bytes, 2 over/,
  );
});
