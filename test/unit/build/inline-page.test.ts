import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inlinePage } from '../../../src/build/inline-page.ts';
import { plainImports } from '../../../src/build/plain-imports.ts';

const APP = {
  'package.json': '{ "type": "module" }',
  'index.html': `<head><meta charset="utf-8" /></head><body><script type="module" src="/src/main.ts"></script></body>`,
  'src/style.css': 'body { color: red }',
  'src/main.ts': `
    import './style.css';
    import { count } from './counter.ts';
    console.log('é $& </script>', count());
    import('./games/pocket/index.ts').then(() => import('./games/two/index.ts'));`,
  'src/counter.ts': 'let calls = 0; export const count = () => ++calls;',
  'src/games/say.ts': `import { count } from '../counter.ts'; export const say = (name) => console.log(name, count());`,
  'src/games/pocket/index.ts': `import { say } from '../say.ts'; say('one');`,
  'src/games/two/index.ts': `import { say } from '../say.ts'; say('two');`,
};

const root = realpathSync(mkdtempSync(join(tmpdir(), 'pocket-pac-')));
const dist = join(root, 'dist');
const inlined = (tag: string) =>
  readFileSync(join(dist, 'index.html'), 'utf8')
    .split(tag)[1]!
    .split(/<\/(?:script|style)>/)[0]!;

beforeAll(async () => {
  for (const [path, text] of Object.entries(APP)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { build: options } = (await import('../../../vite.config.ts')).default({
    command: 'build',
    mode: 'production',
  });
  const plugins = [plainImports(), inlinePage()];
  await build({ root, base: './', configFile: false, logLevel: 'silent', plugins, build: options });
}, 60_000);
afterAll(() => rmSync(root, { recursive: true }));

test('only the page and the lazy chunks are left as files', () => {
  expect(readdirSync(dist).toSorted()).toEqual(['chunks', 'index.html']);
  expect(readdirSync(join(dist, 'chunks'))).toHaveLength(3);
});

test('lazy chunks share the state of the inlined entry, which runs once', () => {
  const input = inlined('<script type="module">');
  const output = execFileSync(process.execPath, ['--input-type=module'], {
    cwd: dist,
    input,
    encoding: 'utf8',
  });
  expect(output).toBe('é $& </script> 1\none 2\ntwo 3\n');
});

test.each(['<script>', '<script type="module">', '<style>'])('the policy has the hash of %s', (tag) => {
  const hash = createHash('sha256').update(inlined(tag)).digest('base64');
  expect(inlined('Content-Security-Policy')).toContain(`'sha256-${hash}'`);
});

test.each([
  ['?seed=1&game=two', ['two', 'say'], 'pocket'],
  ['?game=constructor', [], 'two'],
  ['', ['two', 'say'], 'two'],
  ['', ['pocket', 'say'], ''],
  ['', ['pocket', 'say'], undefined],
])('opening "%s" preloads %j when the game last played is %j', (search, chunks, game) => {
  const localStorage = game === undefined ? {} : { 'pocket-pac:player': JSON.stringify({ data: { game } }) };
  const preloaded: string[] = [];
  const document = {
    createElement: () => ({}),
    head: { append: ({ href }: { href: string }) => preloaded.push(href) },
  };
  runInNewContext(inlined('<script>'), { document, localStorage, location: { search }, URLSearchParams });
  expect(preloaded).toEqual(chunks.map((name) => expect.stringContaining(`chunks/${name}-`)));
});
