import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA, type VitePluginPWAAPI } from 'vite-plugin-pwa';
import { readVersionMark } from './version-mark.ts';

/** Writes sw.js from src/worker, with the list of the files that it is to cache. */
export function offline(): Plugin[] {
  let folder = '';
  const plugins = VitePWA({
    manifest: false,
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'src/worker',
    filename: 'sw.ts',
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,png,webmanifest}'],
      // Only the browser's install dialog reads these, and it does so online.
      globIgnores: ['assets/icons/*-512.png', 'assets/screenshots/*'],
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => ({ ...file, ...checksFor(folder, file.url) })) }),
      ],
    },
  });
  const api = plugins.find(({ name }) => name === 'vite-plugin-pwa')?.api as VitePluginPWAAPI;

  // The plugin's own closeBundle also runs after a failed build, and its "nothing to precache" hides the cause.
  return [
    ...plugins.map((plugin) => ({ ...plugin, closeBundle: undefined })),
    {
      name: 'write-worker',
      async writeBundle({ dir = '' }): Promise<void> {
        folder = dir;
        await api.generateSW();
      },
    },
  ];
}

/** What the worker checks a file against. Hosts rewrite HTML and recompress pictures, so those get no integrity. */
function checksFor(folder: string, file: string): { revision?: string; integrity?: string } {
  const content = readFileSync(join(folder, file));
  if (file.endsWith('.html')) return { revision: readVersionMark(String(content)) };
  if (file.endsWith('.js'))
    return { integrity: `sha256-${createHash('sha256').update(content).digest('base64')}` };
  return {};
}
