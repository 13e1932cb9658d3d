import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseWhole } from './options.ts';
import { drawQrCode } from './qr-code.ts';
import { sendFile } from './send-file.ts';
import { print } from './print.ts';

export const DEFAULT_PORT = 7220;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

/** Serves the built site until the returned server is closed, and prints where. */
export async function serve(args: string[], folder: string): Promise<Server> {
  const { values } = parseArgs({ args, options: { port: { type: 'string' }, host: { type: 'boolean' } } });
  const wantedPort = values.port === undefined ? DEFAULT_PORT : parseWhole('--port', values.port, 0, 65535);
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no game in ${folder}. Run "npm run build" first.`);
  }

  const server = createServer((request, response) => void sendFile(folder, request, response));
  await listen(server, wantedPort, values.host ? EVERY_INTERFACE : LOOPBACK);

  const { port } = server.address() as AddressInfo;
  print(`Pocket Pac is at http://${LOOPBACK}:${port}/`);
  if (values.host) print(networkInstructions(networkAddresses(), port));
  return server;
}

function networkInstructions(addresses: string[], port: number): string {
  const urls = addresses.map((address) => `http://${address}:${port}/`);
  return [
    ...urls.map((url) => `On your network: ${url}`),
    urls[0]
      ? `${drawQrCode(urls[0], process.stdout.isTTY)}\nScan this with a phone on the same network to open ${urls[0]}`
      : 'This computer is on no network, so no phone can reach it yet.',
    'Other devices can play, but installing and offline play need HTTPS.',
  ].join('\n');
}

async function listen(server: Server, port: number, address: string): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new Error(`Port ${port} ${problem}. Choose another with --port.`, { cause });
  }
}

/** Home networks come first, as the others are more often a VPN's or a container's. */
function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isHome(other) - isHome(one));
}
