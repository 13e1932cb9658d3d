// A maze's text in a link: `#maze=1.`, then the text deflated (zlib, which has a checksum) in base64url.
import { LIMITS } from '../../maze/sketch.ts';

const PREFIX = '#maze=1.';
/** Deflate packs at most about 1000 to 1, so one bite cannot unpack to more than the limit. */
const BITE_BYTES = 256;
const DAMAGED = 'That link is damaged or cut short. Ask for it again.';
const TOO_LARGE = `That link’s maze is too large: the most is ${LIMITS.bytes / 1024} KB.`;

export async function packMaze(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')));
  const base64 = btoa(
    Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined as soon as it passes the limit. A decompressor unpacks all that it is given, so it is fed in bites. */
async function inflate(base64url: string): Promise<string | undefined> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let fed = 0;
  const reader = new ReadableStream<BufferSource>({
    pull: (feed) =>
      fed < packed.length ? feed.enqueue(packed.slice(fed, (fed += BITE_BYTES))) : feed.close(),
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const parts = [];
  for (let size = 0; size <= LIMITS.bytes;) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return undefined;
}

/** Throws an Error with a message for the player, which never quotes the link. */
export async function unpackMaze(fragment: string): Promise<string> {
  if (Number(/=(\d+)\./.exec(fragment)?.[1]) > 1)
    throw new Error('That link is from a newer version. Update Pocket Pac, then try again.');
  if (!fragment.startsWith(PREFIX)) throw new Error(DAMAGED);
  if (fragment.length > 2 * LIMITS.bytes) throw new Error(TOO_LARGE);
  const text = await inflate(fragment.slice(PREFIX.length)).catch((error: unknown) => {
    throw new Error(
      error instanceof ReferenceError ? 'This browser is too old for maze links. Ask for the file.' : DAMAGED,
    );
  });
  if (text === undefined) throw new Error(TOO_LARGE);
  return text;
}
