import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type AddressInfo, connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test, vi } from 'vitest';
import { serve } from '../../../src/cli/serve.ts';
import * as printing from '../../../src/cli/print.ts';

vi.mock('node:fs/promises', { spy: true });
vi.spyOn(printing, 'print').mockImplementation(() => {});

const parent = mkdtempSync(join(tmpdir(), 'pocket-pac-'));
const site = join(parent, 'dist');
mkdirSync(join(site, 'chunks'), { recursive: true });
writeFileSync(join(site, 'index.html'), 'the game');
writeFileSync(join(site, 'chunks/a b.js'), 'a chunk');
writeFileSync(join(site, 'large.png'), Buffer.alloc(8_000_000));
writeFileSync(join(parent, 'dist-private.txt'), 'not for serving');

const server = await serve(['--port', '0'], site);
afterAll(() => {
  server.close();
  rmSync(parent, { recursive: true });
});

/** Uses a bare socket, as `fetch` would tidy or refuse most of these requests. */
function send(line: string, ...headers: string[]) {
  const socket = connect((server.address() as AddressInfo).port, '127.0.0.1');
  socket.write([`${line} HTTP/1.1`, 'Host: localhost', 'Connection: close', ...headers, '', ''].join('\r\n'));
  return socket;
}

async function ask(line: string, ...headers: string[]) {
  const [head = '', body] = (await text(send(line, ...headers))).split('\r\n\r\n');
  return { status: Number(head.split(' ')[1]), head, body };
}

test.each(['10-5', '5-2', '-3', '0-0', '2-', '99-', '0-1,4-5', '-', 'a-b', '0-99999999999999999999'])(
  'answers the range %s with the whole file',
  async (range) => {
    expect(await ask('GET /', `Range: bytes=${range}`)).toMatchObject({ status: 200, body: 'the game' });
  },
);

test.each(['/chunks/a%20b.js?%', '//chunks/a%20b.js', 'http://localhost/chunks/a%20b.js'])(
  'finds the file of %s',
  async (target) => {
    expect(await ask(`GET ${target}`)).toMatchObject({ status: 200, body: 'a chunk' });
  },
);

test.each([
  ['a NUL', '/index.html%00', 404],
  ['half an escape', '/%e', 404],
  ['an escape that is not UTF-8', '/%c0%af', 404],
  ['a folder', '/chunks', 404],
  ['a folder with no page', '/chunks/', 404],
  ['a path through a file', '/index.html/more', 404],
  ['a way out', '/../dist-private.txt', 404],
  ['an escaped way out', '/..%2fdist-private.txt', 404],
  ['a long name', `/${'a'.repeat(8000)}`, 404],
  ['a target too long to parse', `/${'a'.repeat(20_000)}`, 431],
  ['a star', '*', 404],
  ['a broken URL', 'http://[/', 404],
  ['no slash', 'index.html', 400],
])('refuses %s', async (_, target, status) => {
  expect((await ask(`GET ${target}`)).status).toBe(status);
});

test('HEAD gives the length and no body', async () => {
  expect(await ask('HEAD /')).toMatchObject({ head: expect.stringContaining('Length: 8'), body: '' });
});

test('follows a file through a rebuild', async () => {
  const file = join(site, 'sw.js');
  writeFileSync(file, 'old');
  const ifChanged = `If-None-Match: ${/ETag: (.*)/.exec((await ask('GET /sw.js')).head)![1]}`;
  expect((await ask('GET /sw.js', ifChanged)).status).toBe(304);
  rmSync(file);
  expect((await ask('GET /sw.js', ifChanged)).status).toBe(404);
  writeFileSync(file, 'new');
  expect(await ask('GET /sw.js', ifChanged)).toMatchObject({ status: 200, body: 'new' });
});

test.each(['EACCES', 'EIO', 'EMFILE'])('outlives a read that fails with %s', async (code) => {
  vi.mocked(readFile).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  expect((await ask('GET /')).status).toBe(500);
  expect((await ask('GET /')).status).toBe(200);
});

test('outlives clients that leave before the answer and during it', async () => {
  const early = send('GET /large.png');
  await once(server, 'request');
  early.resetAndDestroy();
  const late = send('GET /large.png');
  await once(late, 'data');
  late.resetAndDestroy();
  expect((await ask('GET /')).body).toBe('the game');
});
