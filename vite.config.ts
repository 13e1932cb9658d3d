import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { budget } from './src/build/budget.ts';
import { CHUNK_GROUPS } from './src/build/chunk-groups.ts';
import { pixelFont } from './src/build/font.ts';
import { gameAssets } from './src/build/game-assets.ts';
import { inlinePage } from './src/build/inline-page.ts';
import { installFiles } from './src/build/install-files.ts';
import { offline } from './src/build/offline.ts';
import { plainImports } from './src/build/plain-imports.ts';
import { singleFile } from './src/build/single-file.ts';
import { slimHammer } from './src/build/slim-hammer.ts';
import { ENTRY_ADDRESS } from './src/platform/entry-address.ts';

const CHUNK_NAMES = 'chunks/[name]-[hash:7].js';
/** Has Chromium compile a script as it arrives, and not piecemeal as the title is drawn. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';
/**
 * Rolldown's names compress better than Terser's. But its compression, like Terser's `reduce_funcs`, moves a function
 * with one caller into that caller, which then makes it anew in each frame.
 */
const ONLY_MANGLE = { compress: false, mangle: true };

const site: ViteUserConfig = {
  base: './',
  // The dev server's scan for dependencies does not read this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  publicDir: false,
  plugins: [
    gameAssets(),
    pixelFont(),
    slimHammer(),
    installFiles(),
    plainImports(),
    inlinePage(),
    offline(),
    budget({ firstLoad: 60_000, precache: 400_000 }),
  ],
  build: {
    target: ['es2022', 'safari16', 'ios16'],
    // Everything in this folder is taken to have a hash in its name, and is precached with no revision.
    assetsDir: 'chunks',
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    // WebKit remembers a failed preload across reloads, and never asks for the file again.
    modulePreload: false,
    minify: 'terser',
    terserOptions: {
      ecma: 2020,
      mangle: false,
      compress: { passes: 2, reduce_funcs: false, hoist_funs: true },
    },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: { groups: CHUNK_GROUPS },
        minify: ONLY_MANGLE,
        // Beside index.html, so that its relative imports still hold once it is inlined.
        entryFileNames: 'entry.js',
        // src/platform/crash.ts takes this folder to hold the app's code, and nobody else's.
        chunkFileNames: CHUNK_NAMES,
        postBanner: ({ name, isEntry }) => (isEntry || name === 'core' ? COMPILE_AT_ONCE : ''),
        postFooter: ({ isEntry }) => (isEntry ? `//# sourceURL=${ENTRY_ADDRESS}` : ''),
      },
    },
  },
  test: { include: ['test/unit/**/*.test.ts'], maxWorkers: '100%' },
};

const single: ViteUserConfig = {
  ...site,
  plugins: [gameAssets(), pixelFont(), slimHammer(), plainImports(), inlinePage(), singleFile()],
  build: {
    ...site.build,
    outDir: 'dist-single',
    rolldownOptions: {
      ...site.build?.rolldownOptions,
      output: { codeSplitting: false, minify: ONLY_MANGLE },
    },
  },
};

const command: ViteUserConfig = {
  publicDir: false,
  plugins: [gameAssets()],
  // An installed package has only its `dependencies`, so all else is bundled.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: { input: { 'pocket-pac': 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ isSsrBuild, mode }) =>
  isSsrBuild ? command : mode === 'single' ? single : site,
);
