import type { PrecacheEntry } from 'workbox-precaching';

/** Whether a response holds this version's file. A host in mid-deployment may answer 200 with anything. */
export async function isRightFile(
  { url, revision, integrity }: PrecacheEntry,
  response: Response,
): Promise<boolean> {
  if (!response.ok) return false;
  if (integrity) return integrity === (await integrityOf(await response.arrayBuffer()));
  const text = await response.text();
  // The page's revision is its version mark. No picture or manifest begins as HTML does.
  return url.endsWith('.html') ? text.includes(revision!) : /^\s*[^\s<]/.test(text);
}

async function integrityOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
