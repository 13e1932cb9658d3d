import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../../package.json';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

const folder = mkdtempSync(join(tmpdir(), 'pocket-pac-package-'));
const command = join(folder, 'package', manifest.bin['pocket-pac']);
const run = (...args: string[]) =>
  spawnSync(process.execPath, [command, ...args], { cwd: folder, encoding: 'utf8' });

// Packs the real command beside a stand-in for the site, and unpacks it with its declared dependencies alone.
beforeAll(() => {
  const stage = join(folder, 'stage');
  mkdirSync(join(stage, 'dist'), { recursive: true });
  writeFileSync(join(stage, 'dist/index.html'), 'the game');
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  execFileSync('npx', ['vite', 'build', '--ssr', '--logLevel=error', '--outDir', join(stage, 'dist-cli')]);
  const tarball = execFileSync('npm', ['pack', '--silent', stage], { cwd: folder, encoding: 'utf8' });
  execFileSync('tar', ['xf', tarball.trim()], { cwd: folder });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test('serves the site that was packed with it', async () => {
  const server = spawn(process.execPath, [command, '--port', '0'], { cwd: folder });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
  expect(await (await fetch(url)).text()).toBe('the game');
});

test('knows its version', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test('checks the maze that it generates', () => {
  writeFileSync(join(folder, 'made.maze'), run('generate').stdout);
  expect(JSON.parse(run('check', 'made.maze', '--json').stdout)).toMatchObject({ playable: true });
});

const MAZE = '#####\n#P.G#\n#####\n';
const ofBytes = (bytes: number) => `${MAZE}//`.padEnd(bytes, 'x');

test.each([
  ['a BOM and CRLF', `\ufeff${MAZE.replaceAll('\n', '\r\n')}`, 0],
  ['the most bytes', ofBytes(256 * 1024), 0],
  ['one byte too many', ofBytes(256 * 1024 + 1), 1],
  ['nothing', '', 1],
])('checks stdin as it does a file, with %s', (_, input, status) => {
  writeFileSync(join(folder, 'same.maze'), input);
  const { stdout, stderr } = run('check', 'same.maze');
  const piped = spawnSync(process.execPath, [command, 'check', '-'], { input, encoding: 'utf8' });
  expect(piped).toMatchObject({ status, stdout, stderr: stderr.replace('same.maze', 'stdin') });
});

test('plays a maze from stdin', () => {
  const args = [command, 'sim', '--maze', '-', '--json'];
  const { stdout } = spawnSync(process.execPath, args, {
    input: '#######\n#P G .#\n#######',
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout).runs).toMatchObject([{ score: 0, outcome: 'over' }]);
});

test.each(['check -', 'sim --maze -'])(
  '%s refuses a long stream without waiting for its end',
  async (args) => {
    const child = spawn(process.execPath, [command, ...args.split(' ')]);
    onTestFinished(() => void child.kill());
    child.stdin.write(ofBytes(256 * 1024 + 1));
    const stderr = expect.stringMatching(/stdin: .*256 KB/);
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([stderr, [1, null]]);
  },
);

test('plays a game', () => {
  const { stdout } = run('sim', '--game', 'daily', '--minutes', '0.01', '--json');
  expect(JSON.parse(stdout).runs).toMatchObject([{ outcome: 'timeout' }]);
});

test('a failure under --json exits with 1 and names its cause', () => {
  const stderr = expect.stringContaining('Unknown game "pong"');
  expect(run('sim', '--game', 'pong', '--json')).toMatchObject({ status: 1, stdout: '', stderr });
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [command, 'generate']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each(['--help', '--version', '--port 0', 'generate', 'sim --minutes 0.01', 'check fit', 'check unfit'])(
  '%s fails in one line when its output cannot be written',
  (args) => {
    writeFileSync(join(folder, 'fit'), MAZE);
    writeFileSync(join(folder, 'unfit'), '#####\n#P G#\n#####');
    // A file that is open only for reading refuses writes on every system.
    const output = openSync(command, 'r');
    onTestFinished(() => closeSync(output));
    const result = spawnSync(process.execPath, [command, ...args.split(' ')], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', output, 'pipe'],
    });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^pocket-pac: Cannot .*\n$/) });
  },
);

test('fails when there is room for only a part of its output', () => {
  const line = 'ulimit -f 1; "$0" "$1" sim --runs 50 --minutes 0.01 > cut.txt';
  const result = spawnSync('sh', ['-c', line, process.execPath, command], { cwd: folder, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('Cannot write the output') });
});
