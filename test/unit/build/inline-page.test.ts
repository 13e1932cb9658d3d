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
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inlinePage } from '../../../src/build/inline-page.ts';
import { plainImports } from '../../../src/build/plain-imports.ts';
import { addVersionMark, readVersionMark } from '../../../src/build/version-mark.ts';

const APP = {
  'package.json': '{ "type": "module" }',
  'index.html': `<head><meta charset="utf-8" /></head><body><script type="module" src="/src/main.ts"></script></body>`,
  'src/style.css': `body::after { content: 'é $&' }`,
  'src/main.ts': `
    import './style.css';
    import { count } from './counter.ts';
    console.log(count());
    import('./games/pocket/index.ts').then(() => import('./games/two/index.ts'));`,
  'src/counter.ts': 'let calls = 0; export const count = () => ++calls;',
  'src/games/say.ts': `import { count } from '../counter.ts'; export const say = (name) => console.log(name, count());`,
  'src/games/pocket/index.ts': `import { say } from '../say.ts'; say('one');`,
  'src/games/two/index.ts': `import { say } from '../say.ts'; say('two');`,
};

const root = realpathSync(mkdtempSync(join(tmpdir(), 'pocket-pac-')));
const dist = join(root, 'dist');
const readPage = () => readFileSync(join(dist, 'index.html'), 'utf8');
const inlined = (tag: string) =>
  readPage()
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

test('only the page and the chunks are left as files, and the page lists them', () => {
  expect(readdirSync(dist).toSorted()).toEqual(['chunks', 'index.html']);
  const chunks = readdirSync(join(dist, 'chunks')).map((name) => `chunks/${name}`);
  expect(chunks).toHaveLength(4);
  const listed = /"pocket-pac:chunks" content="(.*?)"/.exec(readPage())![1]!;
  expect(listed.split(' ').toSorted()).toEqual(chunks.toSorted());
});

test('the core is a file that is asked for first, with no preload link', () => {
  expect(readPage()).toMatch(/<script type="module" src="\.\/chunks\/core-.{7}\.js"><\/script>.*<style>/s);
  expect(readPage()).not.toContain('preload');
});

test.each(['<script>', '<script type="module">', '<style>'])('the policy has the hash of %s', (tag) => {
  const hash = createHash('sha256').update(inlined(tag)).digest('base64');
  expect(inlined('Content-Security-Policy')).toContain(`'sha256-${hash}'`);
});

test('the version mark changes with the page', () => {
  const unmarked = readPage().replace(/<meta name="pocket-pac:version".*?>/, '');
  expect(addVersionMark(unmarked)).toBe(readPage());
  expect(readVersionMark(addVersionMark(`${unmarked} `))).not.toBe(readVersionMark(readPage()));
});

test.each([
  ['?seed=1&game=two', ['two', 'say'], 'pocket'],
  ['?game=constructor', [], 'two'],
  ['', ['two', 'say'], 'two'],
  ['', ['pocket', 'say'], ''],
  ['', ['pocket', 'say'], undefined],
])('opening "%s" fetches %j when the game last played is %j', (search, chunks, game) => {
  const localStorage = game === undefined ? {} : { 'pocket-pac:player': JSON.stringify({ data: { game } }) };
  const fetched: string[] = [];
  runInNewContext(inlined('<script>').replaceAll('import(', 'load('), {
    load: async (file: string) => fetched.push(file),
    addEventListener: () => {},
    localStorage,
    location: { search },
    URLSearchParams,
  });
  expect(fetched).toEqual(chunks.map((name) => expect.stringContaining(`./chunks/${name}-`)));
});
