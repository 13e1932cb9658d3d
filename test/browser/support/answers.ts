// What hosts, networks and in-app browsers do to the app's files. Each is for `site.answer`.
import { createHash } from 'node:crypto';
import type { Answer } from './site.ts';

export const PAGE = /^\/(index\.html)?$/;

const HTML = { 'content-type': 'text/html' };
const SCRIPT = { 'content-type': 'text/javascript' };
const LONG_LIVED = { 'cache-control': 'max-age=31536000, immutable' };

/** The connection breaks in mid-file. If it broke before the first byte, a browser might ask again by itself. */
export const dropped: Answer = (response, read) => {
  response.writeHead(200, { ...SCRIPT, 'content-length': Buffer.byteLength(read()) });
  response.write(read().slice(0, 100), () => response.destroy());
};

/** A script whose upload is not finished, which the browser is told to keep. */
export const cutShort: Answer = (response, read) =>
  response.writeHead(200, { ...SCRIPT, ...LONG_LIVED }).end(read().slice(0, 100));

/** The host lacks the file, and answers every unknown path with the page. */
export const pageInstead: Answer = (response, read) => response.writeHead(200, HTML).end(read('index.html'));

export const rewritten =
  (rewrite: (html: string) => string): Answer =>
  (response, read) =>
    response.writeHead(200, HTML).end(rewrite(read()));

/** As an in-app browser's script does, it runs first, under the page's own address and in spite of the policy. */
export function withInjectedScript(inPage: () => void): Answer {
  const script = `(${String(inPage)})()`;
  const hash = createHash('sha256').update(script).digest('base64');
  return rewritten((html) =>
    html
      .replace('script-src', `script-src 'sha256-${hash}'`)
      .replace('<script', () => `<script>${script}</script><script`),
  );
}
