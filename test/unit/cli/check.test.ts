import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../../src/cli/commands.ts';
import * as printing from '../../../src/cli/print.ts';

const folder = mkdtempSync(join(tmpdir(), 'pocket-pac-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function check(text: string, ...options: string[]) {
  const file = join(folder, 'test.maze');
  writeFileSync(file, text);
  const log = vi.spyOn(printing, 'print').mockImplementation(() => {});
  log.mockClear();
  const error = await runCommand(['check', file, ...options]).catch(({ message }: Error) => message);
  return { output: log.mock.calls.join('\n'), error };
}

test('counts what the file itself has', async () => {
  const { output, error } = await check('19, 26, 22\n25, 26, 44', '--json');
  expect(error).toBeUndefined();
  expect(JSON.parse(output)).toMatchObject({
    width: 3,
    height: 2,
    dots: 5,
    yummies: 1,
    ghosts: 0,
    playable: true,
    problems: [],
  });
});

test('draws the maze as it will be played, and says what was filled in', async () => {
  const { output } = await check('%%%%%\n%P..%\n%%%%%');
  expect(output).toMatch(/^#####\n#P\.G#\n#####\n[^]*Note: No ghost is marked[^]*Playable\.$/);
});

test('reports an unplayable maze, and then fails', async () => {
  const { output, error } = await check('#######\n#P.G#.#\n#######', '--json');
  expect(JSON.parse(output)).toMatchObject({ playable: false, problems: [{ row: 2, column: 6 }] });
  expect(error).toMatch(/Cannot play .*cannot reach the dot at row 2, column 6/);
});

test('refuses a file that is too large, in bytes', async () => {
  expect((await check(`// ${'é'.repeat(140_000)}\n#P.G#`)).error).toMatch(/Cannot read .*256 KB/);
});

test.each([
  [[], /Name one file/],
  [[join(folder, 'missing.maze')], /no such file/],
  [[folder], /not a file/],
])('refuses %j', async (args, message) => {
  await expect(runCommand(['check', ...args])).rejects.toThrow(message);
});

const TILES = '[[1,1,1,1,1],[1,0,0,7,1],[1,0,1,0,1],[1,7,0,0,1],[1,1,1,1,1]]';

test('prints the legend, and says that it is a guess', async () => {
  expect((await check(TILES)).output).toMatch(/1 = wall +17 {2}a guess\n[^]*The legend is a guess/);
  expect(JSON.parse((await check(TILES, '--json')).output)).toMatchObject({
    legend: { 1: 'wall', 0: 'dot', 7: 'yummy' },
    guessed: true,
  });
});

test('takes a legend', async () => {
  const { output } = await check(TILES, '--legend', '1=wall, 0=dot,7=Ghost', '--json');
  expect(JSON.parse(output)).toMatchObject({ dots: 6, yummies: 0, ghosts: 2, guessed: false });
});

test('takes a legend whose symbols are a space, a comma and =', async () => {
  const { output } = await check(
    '"====="\n"=P ,="\n"====="',
    '--legend',
    '==wall,,=ghost,space=dot',
    '--json',
  );
  expect(JSON.parse(output).legend).toEqual({ '=': 'wall', P: 'start', ' ': 'dot', ',': 'ghost' });
});

test('reads the first of two mazes, or the one that is asked for', async () => {
  const text = '#####\n#P.G#\n#####\n\n######\n#P..G#\n######';
  expect((await check(text)).output).toMatch(/5x3[^]*maze 1 of the 2/);
  expect(JSON.parse((await check(text, '--grid', '2', '--json')).output)).toMatchObject({
    width: 6,
    grid: 2,
    grids: 2,
  });
});

test.each([
  [['--grid', '2'], /--grid must be/],
  [['--legend', 'wall'], /--legend must be like/],
  [['--legend', '1=lava'], /Unknown meaning "lava"/],
])('refuses the options %j', async (options, message) => {
  expect((await check(TILES, ...options)).error).toMatch(message);
});
