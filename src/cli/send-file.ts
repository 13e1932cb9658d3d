import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';

/** The errors that mean that the path names no file. */
const MISSING = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG']);

/** Answers any request, and never rejects. `Range` is ignored, as HTTP allows: every file is small. */
export async function sendFile(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = pathOf(request.url!, folder);
  if (path === undefined) return void response.writeHead(404).end();
  try {
    // The whole file is read first, so that a rebuild cannot cut the response short.
    const body = await readFile(path);
    const tag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    const caching = { 'Cache-Control': 'no-cache', ETag: tag };
    if (request.headers['if-none-match'] === tag) return void response.writeHead(304, caching).end();
    const type = lookup(path) ?? 'application/octet-stream';
    response.writeHead(200, { ...caching, 'Content-Type': type, 'Content-Length': body.length }).end(body);
  } catch (error) {
    response.writeHead(MISSING.has((error as NodeJS.ErrnoException).code!) ? 404 : 500).end();
  }
}

/** Undefined for a target that is malformed or leads out of the folder. */
function pathOf(target: string, folder: string): string | undefined {
  try {
    // With a base instead, the first name in `//a/b` would be taken for a host.
    const { pathname } = new URL(target.startsWith('/') ? `http://localhost${target}` : target);
    const path = join(folder, decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '');
    return path.startsWith(join(folder, sep)) && !path.includes('\0') ? path : undefined;
  } catch {
    return undefined;
  }
}
