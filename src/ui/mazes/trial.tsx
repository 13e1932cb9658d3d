import { atom } from 'nanostores';
import type { VNode } from 'preact';
import { GAMES, type Listing } from '../../games/list.ts';
import { findProblems } from '../../maze/check-maze.ts';
import { houseOf } from '../../maze/house.ts';
import type { Maze } from '../../maze/maze.ts';
import { notify, notLoaded } from '../../platform/notices.ts';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { loadGame } from '../run.ts';
import { useStore } from '../parts/use-store.ts';

/** Daily is Pocket's rules on the day's mazes. */
export const TRIAL_GAMES = GAMES.filter(({ id }) => id !== 'daily');

/** What a game needs of a maze, beyond its being playable. */
const NEEDS: Readonly<Record<string, (maze: Maze) => unknown>> = {
  // It brings its own few ghosts, and would leave a crowd's starts empty.
  pocket: ({ ghostStarts }) => ghostStarts.length <= 4,
  // The captive is held in the ghosts' house.
  rescue: houseOf,
};

const preferred = atom<Listing | undefined>();

async function tryMaze(flow: Flow, listing: Listing, maze: Maze, watches: boolean): Promise<void> {
  const [problem] = findProblems(maze);
  if (problem) return notify(problem.message);
  const { game } = (await loadGame(listing).catch(() => undefined)) ?? {};
  if (!game) return notify(notLoaded(listing.name));
  // The player has gone back meanwhile.
  if (flow.panel.get() !== 'maze') return;
  const trial = { listing, game: { ...game, rules: { ...game.rules, maze: () => maze } } };
  flow.play({ purpose: 'trial', trial, createPilot: watches ? flow.demo.createPilot : undefined });
  flow.panel.set(undefined);
}

/** The keys that choose a game's rules, and start a maze under them. */
export function TrialKeys({ flow, maze, verb }: { flow: Flow; maze: Maze; verb: string }): VNode {
  const suited = TRIAL_GAMES.filter(({ id }) => !NEEDS[id] || NEEDS[id](maze));
  const at = Math.max(0, suited.indexOf(useStore(preferred)!));
  const listing = suited[at]!;
  return (
    <>
      <button class="button" onClick={() => preferred.set(suited[(at + 1) % suited.length])}>
        <span>Rules</span> <b>{listing.name}</b>
      </button>
      <Button label={verb} icon="play" onPress={() => void tryMaze(flow, listing, maze, false)} />
      <Button label="Watch" icon="pacman" onPress={() => void tryMaze(flow, listing, maze, true)} />
    </>
  );
}
