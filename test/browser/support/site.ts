import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const DIST = process.env.POCKET_PAC_DIST ?? fileURLToPath(new URL('../../../dist', import.meta.url));
const SUBFOLDER = '/some/subfolder/';

export interface Site {
  /** The app's address, ending in a slash. */
  url: string;
  /** Really goes offline: the port closes. */
  stop(): Promise<void>;
}

/** Serves a build under a subfolder, on a loopback port that the system chooses. */
export async function startSite(folder = DIST): Promise<Site> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`No build in ${folder}. Run "npm run build".`);
  // As GitHub Pages does. A sandboxed frame needs it to import chunks.
  const serveFile = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader('access-control-allow-origin', '*'),
  });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUBFOLDER)) {
      request.url = request.url.slice(SUBFOLDER.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`,
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
