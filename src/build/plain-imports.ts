import type { Plugin } from 'vite';

const PRELOAD_HELPER = '\0vite/preload-helper.js';
const NO_PRELOADING = `
  export const __vitePreload = (load) => load();
  export const __vitePreloadThunk = (load) => load().then((thunk) => thunk());`;

/** Vite ships its preloader around every import() even with preloading off. This leaves the bare import. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === PRELOAD_HELPER ? NO_PRELOADING : undefined),
  };
}
