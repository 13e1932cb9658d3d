import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const FAVICON = 'assets/icons/favicon.png';
const PICTURE_FOLDERS = ['assets/icons', 'assets/screenshots'];

/**
 * Copies the manifest and its pictures to the site under their own paths, which installed apps remember.
 * The manifest has no `id` on purpose: an id resolves against the origin, so copies in two subfolders of
 * one host would count as one app. Without it, the identity is `start_url`.
 */
export function installFiles(): Plugin {
  return {
    name: 'install-files',
    generateBundle(): void {
      const { root } = this.environment.config;
      const pictures = PICTURE_FOLDERS.flatMap((folder) =>
        readdirSync(join(root, folder)).map((name) => `${folder}/${name}`),
      ).filter((path) => path.endsWith('.png'));
      for (const fileName of ['manifest.webmanifest', ...pictures]) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(root, fileName)) });
      }
    },
  };
}
