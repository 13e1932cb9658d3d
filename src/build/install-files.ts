import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const ICONS = 'assets/icons';

/**
 * Copies the manifest and the icons to the site under their own paths, which installed apps remember.
 * The manifest has no `id` on purpose: an id resolves against the origin, so copies in two subfolders of
 * one host would count as one app. Without it, the identity is `start_url`.
 */
export function installFiles(): Plugin {
  return {
    name: 'install-files',
    generateBundle(): void {
      const { root } = this.environment.config;
      const icons = readdirSync(join(root, ICONS)).filter((name) => name.endsWith('.png'));
      for (const fileName of ['manifest.webmanifest', ...icons.map((name) => `${ICONS}/${name}`)]) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(root, fileName)) });
      }
    },
  };
}
