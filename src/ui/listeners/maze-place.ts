// The ways into and out of the panel of one maze. The panels themselves are in ../mazes, which loads on demand.
import { atom } from 'nanostores';
import { attempt } from '../../platform/attempt.ts';
import { MAZE_LINK } from './address.ts';
import { type Flow, isInPlay } from '../flow.ts';

/** In sessionStorage, so that a reload comes back to the same maze. */
const PLACE_MARK = 'pocket-pac:maze';

/** What the `maze` panel shows: `new`, `import`, a record's name or a link's fragment. Empty once it is left. */
export const mazePlace = atom('');

export function openMaze(flow: Flow, place: string): void {
  mazePlace.set(place);
  flow.pause();
  flow.panel.set('maze');
}

/** A link leads where it says, even in a tab that had a maze open. */
const isNewVisit = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'navigate';

/** Call it before `keepAddress`, which takes a maze out of the address. */
export function followMazes(flow: Flow): void {
  const comeBack = (): void => {
    if (mazePlace.get()) flow.panel.set('maze');
  };
  const openLink = (address: string): void => {
    const { hash } = new URL(address);
    if (hash.startsWith(MAZE_LINK)) openMaze(flow, hash);
  };
  // Where storage is blocked, a reload opens the title instead.
  if (!isNewVisit()) mazePlace.set(attempt(() => sessionStorage.getItem(PLACE_MARK)) ?? '');
  mazePlace.subscribe((place) =>
    attempt(() => {
      sessionStorage.removeItem(PLACE_MARK);
      if (place) sessionStorage.setItem(PLACE_MARK, place);
    }),
  );
  flow.panel.listen((panel, before) => {
    if (panel || isInPlay(flow.screen.get())) return;
    if (before === 'share') comeBack();
    if (before !== 'maze') return;
    mazePlace.set('');
    flow.panel.set('mazes');
  });
  // Leaving a trial returns to its maze, unless that is by choosing a game.
  flow.chosen.listen(() => mazePlace.set(''));
  flow.run.listen((run) => run || comeBack());
  addEventListener('hashchange', ({ newURL }) => openLink(newURL));
  if (!flow.run.get()) comeBack();
  openLink(location.href);
}
