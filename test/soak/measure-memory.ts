import type { CDPSession, Page } from '@playwright/test';

declare const canvasesMade: Set<WeakRef<HTMLCanvasElement | OffscreenCanvas>>;

/** Call before the page is opened. Returns a function that collects garbage and measures what the page still holds. */
export async function spyOnMemory(page: Page) {
  await page.addInitScript(() => {
    const canvasesMade = new Set<WeakRef<object>>();
    const known = new WeakSet<object>();
    Object.assign(window, { canvasesMade });
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const getContext = Reflect.get(prototype, 'getContext');
      Reflect.set(prototype, 'getContext', function (this: object, ...values: unknown[]) {
        if (!known.has(this)) canvasesMade.add(new WeakRef(this));
        known.add(this);
        return Reflect.apply(getContext, this, values);
      });
    }
  });
  const session = await page.context().newCDPSession(page);

  return async () => {
    await session.send('HeapProfiler.collectGarbage');
    const canvasPixels = await page.evaluate(() => {
      let pixels = 0;
      for (const made of canvasesMade) {
        const canvas = made.deref();
        if (canvas) pixels += canvas.width * canvas.height;
        else canvasesMade.delete(made);
      }
      return pixels;
    });
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return {
      dataBytes: await weighData(session),
      heapBytes: usedSize,
      bufferBytes: backingStorageSize,
      nodes,
      listeners: jsEventListeners,
      canvasPixels,
    };
  };
}

/** Kinds of heap node that the JavaScript engine keeps for itself, such as compiled code. */
const ENGINES_OWN = ['code', 'native', 'hidden', 'synthetic', 'object shape'];

/** The bytes in the page's own objects, arrays, strings and closures. */
async function weighData(session: CDPSession) {
  let text = '';
  const append = ({ chunk }: { chunk: string }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', append);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!ENGINES_OWN.includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
}
