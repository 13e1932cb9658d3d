import { minifySync } from 'vite';

/** What src/storage/player.ts stores. */
const LAST_PLAYED = 'JSON.parse(localStorage["pocket-pac:player"]).data.game';

/**
 * The page's first script. It fetches the game to be shown first while the rest of the page is on its way, and shows
 * a message if the entry never runs.
 */
export function startScript(filesOfGames: Map<string, string[]>, firstGame: string): string {
  const source = `{
    // Storage comes second, as its first use waits for another process.
    let game = new URLSearchParams(location.search).get('game');
    try {
      game ||= ${LAST_PLAYED};
    } catch {}

    // Not a preload link: WebKit remembers its failure across reloads. The entry reports a game that is missing.
    const games = new Map(${JSON.stringify([...filesOfGames])});
    for (const file of games.get(game || '${firstGame}') ?? []) import('./' + file).catch(() => {});

    // By now the entry has had its turn, and if it ran it has removed the template.
    addEventListener('DOMContentLoaded', () => {
      const { dataset } = document.documentElement;
      const dialog = document.querySelector('#load-failure')?.content.firstElementChild;
      if (!dialog || dataset.screen) return;
      dataset.screen = 'error';
      dialog.querySelector('button').onclick = dialog.onclose = () => location.reload();
      document.body.append(dialog);
      dialog.showModal();
    });
  }`;
  const { code, errors } = minifySync('start.js', source, { compress: { target: 'es2022' } });
  if (errors[0]) throw new Error(`The start script is not valid. ${errors[0].message}`);
  return code.trim();
}
