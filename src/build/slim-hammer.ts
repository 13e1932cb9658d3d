import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const ID = '\0hammerjs';
/** Swipes take only pointers from Hammer. Its recognisers and its inputs for old browsers are over half of it. */
const PARTS = ['utils', 'input', 'input/pointerevent', 'touchaction', 'manager'];
const DEFAULTS = 'const Hammer = { defaults: { enable: true, cssProps: {} } };';

/** Builds hammerjs from the source files in its package, as its own build does, with only the parts in use. */
export function slimHammer(): Plugin {
  const read = (part: string): string =>
    readFileSync(createRequire(import.meta.url).resolve(`hammerjs/src/${part}.js`), 'utf8');
  return {
    name: 'slim-hammer',
    enforce: 'pre',
    resolveId: (source) => (source === 'hammerjs' ? ID : undefined),
    load: (id) =>
      id === ID ? [DEFAULTS, ...PARTS.map(read), 'export default { Manager };'].join('\n') : undefined,
  };
}
