import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { FAVICON } from './install-files.ts';

const INSTALL_LINKS = /<link rel="(?:manifest|apple-touch-icon)"[^>]*>/g;
const WORKER_MODULE = '/src/features/updates/service-worker.ts';
const NO_WORKER = 'export const registerServiceWorker = async () => {};';

/** Makes the inlined page stand alone, as pocket-pac.html: it has no worker or manifest, and holds its icon. */
export function singleFile(): Plugin {
  return {
    name: 'single-file',
    load: (id) => (id.endsWith(WORKER_MODULE) ? NO_WORKER : undefined),
    generateBundle: {
      order: 'post',
      handler(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
        const { 'index.html': page, ...others } = bundle;
        const otherFiles = Object.keys(others);
        if (page?.type !== 'asset' || otherFiles.length > 0) {
          throw new Error(`The single file would also need ${otherFiles.join(', ')}.`);
        }
        const icon = readFileSync(join(this.environment.config.root, FAVICON), 'base64');
        const source = String(page.source)
          .replace(INSTALL_LINKS, '')
          .replace(FAVICON, `data:image/png;base64,${icon}`);
        delete bundle['index.html'];
        this.emitFile({ type: 'asset', fileName: 'pocket-pac.html', source });
      },
    },
  };
}
