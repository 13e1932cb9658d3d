import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { gameAssets } from '../../src/build/game-assets.ts';
import { GAMES } from '../browser/support/games.ts';
import type * as LongPlay from './long-play.ts';

const TICKS = 10_000_000;

/** Bundled, the rules run several times as fast as through Vite's module runner. */
async function bundleLongPlay(): Promise<typeof LongPlay> {
  const outDir = test.info().outputPath();
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [gameAssets()],
    build: {
      ssr: fileURLToPath(new URL('long-play.ts', import.meta.url)),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'long-play.mjs', codeSplitting: false } },
    },
  });
  return import(pathToFileURL(`${outDir}/long-play.mjs`).href);
}

for (const { id, game } of GAMES) {
  test(`ten million ticks of ${id} break no invariant`, async () => {
    const { playLong } = await bundleLongPlay();
    const reached = await playLong(id, TICKS);
    console.log(id, JSON.stringify(reached));

    const { lastLevel } = game.rules;
    expect(reached.ticks).toBe(TICKS);
    expect(reached.lost).toBeGreaterThan(0);
    expect(reached.levelsCleared).toBeGreaterThan(0);
    expect(reached.highestLevel).toBeGreaterThanOrEqual(lastLevel ?? 30);
    if (lastLevel) expect(reached.won).toBeGreaterThan(0);
  });
}
