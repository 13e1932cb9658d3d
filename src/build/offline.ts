import type { Plugin } from 'vite';
import { VitePWA, type VitePluginPWAAPI } from 'vite-plugin-pwa';

/** Writes sw.js, which precaches the whole app. A new version waits rather than taking over a running game. */
export function offline(): Plugin[] {
  const plugins = VitePWA({
    manifest: false,
    injectRegister: false,
    workbox: {
      globPatterns: ['**/*.{html,js,png,webmanifest}'],
      // Only the browser's install dialog reads these, and it does so online.
      globIgnores: ['assets/icons/*-512.png', 'assets/screenshots/*'],
      clientsClaim: true,
      // `?game=ID` and any other query get the precached page, so no fallback route is needed.
      ignoreURLParametersMatching: [/.*/],
      navigateFallback: null,
      // It only removes the caches of Workbox versions older than this app.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });
  const api = plugins.find(({ name }) => name === 'vite-plugin-pwa')?.api as VitePluginPWAAPI;

  // The plugin's own closeBundle also runs after a failed build, and its "nothing to precache" hides the cause.
  return [
    ...plugins.map((plugin) => ({ ...plugin, closeBundle: undefined })),
    { name: 'write-worker', writeBundle: () => api.generateSW() },
  ];
}
