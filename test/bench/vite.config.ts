import { defineConfig } from 'vite';
import { gameAssets } from '../../src/build/game-assets.ts';

// Bundled, as the games import mazes and sprites, and the engine is to run as fast as it does in the app.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [gameAssets()],
  build: {
    ssr: 'test/bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: { output: { entryFileNames: 'main.mjs', codeSplitting: false } },
  },
});
