import { afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../src/cli/commands.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import * as printing from '../../../src/cli/print.ts';

afterEach(() => void vi.restoreAllMocks());

async function run(command: string) {
  const log = vi.spyOn(printing, 'print').mockImplementation(() => {});
  await runCommand(command.split(' '));
  return String(log.mock.lastCall?.[0]);
}

test('prints a maze that reads back, as text or JSON', async () => {
  expect(readMaze(await run('generate --seed 7'))).toMatchObject({ width: 15, height: 15, walls: 'lines' });
  const { maze, ...facts } = JSON.parse(await run('generate --seed 7 --size 28x31 --json'));
  expect(facts).toEqual({ seed: 7, width: 28, height: 31 });
  expect(readMaze(maze)).toMatchObject({ width: 28, height: 31, walls: 'blocks' });
});

test.each([
  ['generate --seed x', '--seed must be a whole number'],
  ['generate --size 9x9', 'Unknown size "9x9". Choose from: 15x15, 28x31.'],
  ['sim --game daily --day 2027-02-30', '--day must be a date'],
  ['sim --game daily --day soon', '--day must be a date'],
])('refuses %s', async (command, message) => {
  await expect(run(command)).rejects.toThrow(message);
});

test('sim plays the mazes of the day that it is given', async () => {
  const play = async (day: string) =>
    JSON.parse(await run(`sim --game daily --skill casual --minutes 0.5 --runs 2 --json --day ${day}`)).runs;
  expect(await play('2027-01-02')).toEqual(await play('2027-01-02'));
  expect(await play('2027-01-02')).not.toEqual(await play('2027-01-03'));
});
