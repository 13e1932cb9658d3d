import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { runCommand } from '../../../src/cli/commands.ts';
import { drawQrCode } from '../../../src/cli/qr-code.ts';
import { serve } from '../../../src/cli/serve.ts';
import * as printing from '../../../src/cli/print.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces: vi.fn(() => ({})) }));

const parent = mkdtempSync(join(tmpdir(), 'pocket-pac-'));
const site = join(parent, 'dist');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'the game');
writeFileSync(join(site, 'manifest.webmanifest'), '{}');
writeFileSync(join(parent, 'private.txt'), 'not for serving');
afterAll(() => rmSync(parent, { recursive: true }));

const log = vi.spyOn(printing, 'print').mockImplementation(() => {});
const printed = () => log.mock.calls.join('\n');
beforeEach(() => void log.mockClear());

async function start(...args: string[]) {
  const server = await serve(['--port', '0', ...args], site);
  onTestFinished(() => void server.close());
  const { address, port } = server.address() as AddressInfo;
  return { address, port, url: `http://127.0.0.1:${port}/` };
}

test('serves the game on loopback, at the URL it prints', async () => {
  const { address, url } = await start();
  expect(address).toBe('127.0.0.1');
  expect(printed()).toContain(url);
  expect(await (await fetch(`${url}?game=pocket`)).text()).toBe('the game');
  const manifest = await fetch(`${url}manifest.webmanifest`);
  expect(manifest.headers.get('content-type')).toBe('application/manifest+json');
});

test('serves nothing outside the site', async () => {
  const { url } = await start();
  for (const path of ['missing.js', '..%2fprivate.txt', '%2e%2e%5cprivate.txt', '%']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test('--host listens on every interface and says what needs HTTPS', async () => {
  expect((await start('--host')).address).toBe('0.0.0.0');
  expect(printed()).toContain('HTTPS');
  expect(printed()).toContain('on no network');
});

test("--host prints a QR code of the home network's address", async () => {
  const card = (address: string, internal = false) => [{ address, family: 'IPv4', internal }] as never;
  const cards = { lo: card('127.0.0.1', true), vpn: card('10.8.0.2'), wifi: card('192.168.1.20') };
  vi.mocked(networkInterfaces).mockReturnValueOnce(cards);
  const { port } = await start('--host');
  expect(printed()).toContain(`On your network: http://10.8.0.2:${port}/`);
  expect(printed()).toContain(drawQrCode(`http://192.168.1.20:${port}/`, process.stdout.isTTY));
});

test('says when the port is taken', async () => {
  const { port } = await start();
  await expect(serve(['--port', String(port)], site)).rejects.toThrow(`Port ${port} is already in use`);
});

test.each(['', 'abc', '-1', '1.5', '65536'])('refuses the port "%s"', async (port) => {
  await expect(serve([`--port=${port}`], site)).rejects.toThrow('--port must be a whole number');
});

test('says how to build a missing site', async () => {
  await expect(serve(['--port', '0'], parent)).rejects.toThrow('npm run build');
});

test.each(['--prot', 'fly', 'constructor'])('names the unknown argument %s', async (argument) => {
  await expect(runCommand([argument])).rejects.toThrow(argument);
});

test('--help prints the usage', async () => {
  await runCommand(['--help']);
  expect(printed()).toContain('pocket-pac [--port N] [--host]');
});

test('--help after a subcommand prints its usage alone', async () => {
  await runCommand(['check', '--help']);
  expect(printed().match(/^pocket-pac \S+/gm)).toEqual(['pocket-pac check']);
});
