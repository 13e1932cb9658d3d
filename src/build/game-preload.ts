import type { Rolldown } from 'vite';

const FIRST_GAME = 'pocket';
/** What `lastPlayedGame` reads. */
const LAST_PLAYED = 'JSON.parse(localStorage["pocket-pac:player"]).data.game';
const GAME_MODULE = /\/src\/games\/([^/]+)\/index\.ts$/;

/**
 * A script for the top of the page that starts fetching the game to be shown first while the rest of the
 * page is still arriving. Empty when no game is lazy.
 */
export function gamePreloadScript(lazyChunks: Rolldown.OutputChunk[]): string {
  const gameFiles = [...filesOfGames(lazyChunks)].flatMap(([game, files]) =>
    files.map((file) => [game, file]),
  );
  if (gameFiles.length === 0) return '';
  return (
    // Storage comes second, as its first use waits for another process.
    `{let first=new URLSearchParams(location.search).get("game");try{first||=${LAST_PLAYED}}catch{}` +
    `for(const[game,href]of${JSON.stringify(gameFiles)})if(game==(first||"${FIRST_GAME}"))` +
    `document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href}))}`
  );
}

/** The files that each game needs besides the page, by its id. */
export function filesOfGames(lazyChunks: Rolldown.OutputChunk[]): Map<string, string[]> {
  const games = new Map<string, string[]>();
  for (const chunk of lazyChunks) {
    const game = chunk.moduleIds.map((id) => GAME_MODULE.exec(id)?.[1]).find(Boolean);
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
