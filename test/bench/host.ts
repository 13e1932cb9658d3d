import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

/** What every figure is compared with: an empty page with an empty frame loop. */
const BASELINE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="data:," />
<script>
  const frame = () => requestAnimationFrame(frame);
  frame();
  document.documentElement.dataset.screen = 'attract';
</script>`;

/** Serves a build as a static host would, with its text gzipped, and the baseline beside it. */
export async function startHost(build: string) {
  if (!existsSync(join(build, 'index.html'))) throw new Error(`No build in ${build}. Run "npm run build".`);
  const folder = mkdtempSync(join(tmpdir(), 'pocket-pac-bench-'));
  cpSync(build, folder, { recursive: true });
  writeFileSync(join(folder, 'baseline.html'), BASELINE_PAGE);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (/\.(html|js|webmanifest)$/.test(name))
      writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));

  /** Bytes by path. */
  const sent = new Map<string, number>();
  const setHeaders = (_: unknown, path: string, { size }: { size: number }) =>
    sent.set(path.replace(/\/$/, '/index.html'), size);
  const server = createServer(sirv(folder, { dev: true, gzip: true, setHeaders }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    forgetSent: () => sent.clear(),
    kilobytesSent: () => [...sent.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000,
    stop() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
