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
