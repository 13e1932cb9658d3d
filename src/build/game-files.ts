import type { Rolldown } from 'vite';

const GAME_MODULE = /\/src\/games\/([^/]+)\/index\.ts$/;

export const gameIdOf = (moduleId: string): string | undefined => GAME_MODULE.exec(moduleId)?.[1];

/** The files that each game needs besides the page and the core, by its id. */
export function filesOfGames(chunks: Rolldown.OutputChunk[]): Map<string, string[]> {
  const lazyChunks = chunks.filter(({ name }) => name !== 'core');
  const games = new Map<string, string[]>();
  for (const chunk of lazyChunks) {
    const game = chunk.moduleIds.map(gameIdOf).find(Boolean);
    if (game)
      games.set(
        game,
        withImports(chunk, lazyChunks).map(({ fileName }) => fileName),
      );
  }
  return games;
}

function withImports(first: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const found = new Set([first]);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}
