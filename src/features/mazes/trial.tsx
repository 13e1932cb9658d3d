import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import type { AppProps } from '../../app/feature.ts';
import { loadGame } from '../../app/loaded-game.ts';
import { panelOf } from '../../app/state.ts';
import { Autopilot } from '../../autopilot/autopilot.ts';
import { GAMES, type Listing } from '../../games/list.ts';
import { findProblems } from '../../maze/check-maze.ts';
import type { Maze } from '../../maze/maze.ts';
import { notify, notLoaded } from '../../platform/notices.ts';
import { Button } from '../../ui/button.tsx';
import { withBarriers } from './barriers.ts';
import { MAZE_LIST } from './routes.ts';

async function tryMaze(app: App, listing: Listing, maze: Maze, watches: boolean): Promise<void> {
  const [problem] = findProblems(maze);
  if (problem) return notify(problem.message);
  const from = panelOf(app.state);
  const { game } = (await loadGame(listing).catch(() => undefined)) ?? {};
  if (!game) return notify(notLoaded(listing.name));
  // The player has gone back meanwhile.
  if (!from || panelOf(app.state) !== from) return;
  app.start({
    listing,
    game: { ...game, look: withBarriers(game.look), rules: { ...game.rules, maze: () => maze } },
    isRanked: false,
    reachesLevels: false,
    returnsTo: [MAZE_LIST, from],
    words: {
      name: `${listing.name} trial`,
      again: watches ? 'Watch again' : 'Try again',
      leave: 'Maze',
      note: 'Your own mazes are not ranked.',
    },
    createPilot: watches ? () => new Autopilot() : undefined,
  });
}

interface TrialKeysProps {
  maze: Maze;
  verb: string;
  /** A game's id. While its rules do not suit the maze, the first that do are used. */
  rules: string | undefined;
  onRules: (id: string) => void;
}

/** The keys that choose a game's rules, and start a maze under them. */
export function TrialKeys({ app, maze, verb, rules, onRules }: AppProps<TrialKeysProps>): VNode {
  const suited = GAMES.filter(({ suitsMaze }) => suitsMaze?.(maze) ?? true);
  const at = Math.max(
    0,
    suited.findIndex(({ id }) => id === rules),
  );
  const listing = suited[at]!;
  const before = useRef({ rules, listing });
  useLayoutEffect(() => {
    if (before.current.rules === rules && before.current.listing !== listing)
      notify(
        `The rules have changed from ${before.current.listing.name} to ${listing.name}, to suit the maze.`,
      );
    before.current = { rules, listing };
  });
  return (
    <>
      <button
        class="button"
        data-repeats
        aria-live="polite"
        onClick={() => onRules(suited[(at + 1) % suited.length]!.id)}
      >
        <span>Rules</span> <b>{listing.name}</b>
      </button>
      <Button label={verb} icon="play" onPress={() => void tryMaze(app, listing, maze, false)} />
      <Button label="Watch" icon="pacman" onPress={() => void tryMaze(app, listing, maze, true)} />
    </>
  );
}
