import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../src/cli/commands.ts';
import * as printing from '../../../src/cli/print.ts';

const folder = mkdtempSync(join(tmpdir(), 'pocket-pac-sim-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.restoreAllMocks());

async function sim(...args: string[]) {
  const log = vi.spyOn(printing, 'print').mockImplementation(() => {});
  await runCommand(['sim', ...args]);
  return String(log.mock.lastCall?.[0]);
}

function mazeFile(...rows: string[]) {
  const file = join(folder, 'test.maze');
  writeFileSync(file, rows.join('\n'));
  return file;
}

test('reports consecutive seeds as JSON, each stopped at the time limit', async () => {
  const report = JSON.parse(
    await sim(...'--game pocket --seed 7 --runs 2 --minutes 0.2 --skill expert --json'.split(' ')),
  );
  const stats = { seconds: 10, ghosts: 0, mostGhosts: 0 };
  const run = { score: expect.any(Number), level: 1, ticks: 720, outcome: 'timeout', stats };
  expect(report).toEqual({
    runs: [
      { seed: 7, ...run },
      { seed: 8, ...run },
    ],
    ticksPerSecond: expect.any(Number),
  });
  expect(report.runs[0].score).toBeGreaterThan(10);
});

test('begins at the level that is asked for, and counts the ghosts eaten', async () => {
  const [{ level, stats }] = JSON.parse(await sim(...'--level 4 --minutes 0.5 --json'.split(' '))).runs;
  expect(level).toBe(4);
  expect(stats.ghosts >= stats.mostGhosts && stats.mostGhosts > 0).toBe(true);
  await expect(sim('--game', 'beans', '--level', '2')).rejects.toThrow('--level must be');
});

test('plays the casual skill, the same way each time', async () => {
  const play = async (skill: string) =>
    JSON.parse(await sim('--skill', skill, '--minutes', '0.5', '--json')).runs;
  const runs = await play('casual');
  expect(runs[0].score).toBeGreaterThan(10);
  expect(await play('casual')).toEqual(runs);
  expect(await play('expert')).not.toEqual(runs);
});

test('prints a table without --json', async () => {
  const lines = (await sim('--minutes', '0.1')).split('\n');
  expect(lines[0]).toMatch(/seed +score +level +time +outcome/);
  expect(lines[1]).toMatch(/1 +\d+ +1 +0:06 +timeout/);
  expect(lines[2]).toMatch(/^Median score \d+, median level 1;/);
});

test('plays a maze from a file until the game is over', async () => {
  const { runs } = JSON.parse(await sim('--maze', mazeFile('#######', '#P G .#', '#######'), '--json'));
  expect(runs).toMatchObject([{ score: 0, outcome: 'over' }]);
});

test.each([
  ['--game pong', /Unknown game "pong".*pocket/],
  ['--seed 1.5', /--seed must be a whole number/],
  ['--runs 0', /--runs must be a whole number from 1/],
  ['--minutes soon', /--minutes must be a number above 0/],
  ['--skill lucky', /Unknown skill "lucky".*expert, casual/],
  ['--speed 2', /--speed/],
  ['--maze missing.maze', /Cannot play missing.maze: .*no such file/],
])('refuses %s', async (args, message) => {
  await expect(sim(...args.split(' '))).rejects.toThrow(message);
});

test.each([
  ['#P#.G#', /walled in/],
  ['#P G #', /nothing to eat/],
  ['#PG#.#', /cannot reach the dot at row 2, column 5/],
])('refuses the maze %s', async (row, message) => {
  await expect(sim('--maze', mazeFile('######', row, '######'))).rejects.toThrow(message);
});
