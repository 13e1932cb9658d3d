import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const DIST = process.env.POCKET_PAC_DIST ?? fileURLToPath(new URL('../../../dist', import.meta.url));
const SUBFOLDER = '/some/subfolder/';

/** Answers in the host's place. `read` gives the text of a file of the build, by default the one asked for. */
export type Answer = (response: ServerResponse, read: (file?: string) => string) => void;

export interface Site {
  /** The app's address, ending in a slash. */
  url: string;
  /** Takes over the paths that match, such as `/sw.js`, in any browser and its worker. Returns the way to stop. */
  answer(paths: RegExp, answer: Answer): () => void;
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
  const answers = new Map<RegExp, Answer>();
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUBFOLDER)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUBFOLDER.length - 1);
    const path = request.url.split('?')[0]!;
    const answer = [...answers].find(([paths]) => paths.test(path))?.[1];
    const read = (file = path.replace(/\/$/, '/index.html')) => readFileSync(join(folder, file), 'utf8');
    if (answer) answer(response, read);
    else serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`,
    answer(paths, answer) {
      answers.set(paths, answer);
      return () => void answers.delete(paths);
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
