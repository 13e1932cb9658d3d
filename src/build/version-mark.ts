import { createHash } from 'node:crypto';

const MARK = /<meta name="pocket-pac:version" content="(\w+)">/;

/**
 * Adds a hash of the page, so that the worker recognises it even if the host rewrites its HTML.
 * It comes last, so that a truncated page lacks it.
 */
export function addVersionMark(html: string): string {
  const version = createHash('sha256').update(html).digest('hex').slice(0, 16);
  return html.replace('</body>', `<meta name="pocket-pac:version" content="${version}"></body>`);
}

export function readVersionMark(html: string): string {
  const version = MARK.exec(html)?.[1];
  if (!version) throw new Error('The page has no version mark.');
  return version;
}
