import { attempt } from '../../platform/attempt.ts';
import { notify } from '../../platform/notices.ts';
import { challenge } from '../challenge-link.ts';
import type { Flow } from '../flow.ts';
import { type Link, oddParameters } from '../link.ts';

/** How the fragment of a link with a maze in it begins. */
export const MAZE_LINK = '#maze=';

/** None quotes the link, or a stranger could put words in the app's mouth. */
const COMPLAINTS: Readonly<Record<keyof Link, string>> = {
  game: 'That link’s game was not found.',
  seed: 'That link’s seed is not valid.',
  beat: 'That link’s challenge is not valid.',
};

/** Says what was wrong with the link, and from then on keeps the address true, so that a reload stays put. */
export function keepAddress(flow: Flow): void {
  const address = new URL(location.href);
  const show = (): void => {
    // Safari throws at a page that changes its history too often. The next choice catches up.
    if (address.href !== location.href) attempt(() => history.replaceState(history.state, '', address));
  };

  const odd = oddParameters(address.search);
  if (odd.length > 0) notify(odd.map((name) => COMPLAINTS[name]).join(' '));
  for (const name of odd) address.searchParams.delete(name);
  // Left in the history, a maze would open again on the way back.
  if (address.hash.startsWith(MAZE_LINK)) address.hash = '';
  show();

  flow.chosen.listen(({ listing }) => {
    const link = challenge.get();
    for (const name of ['seed', 'beat'] as const) {
      // A challenge, seed and all, is for one game.
      const value = link.beat === undefined || link.game === listing ? link[name] : undefined;
      if (value === undefined) address.searchParams.delete(name);
      else address.searchParams.set(name, `${value}`);
    }
    address.searchParams.set('game', listing.id);
    show();
  });
  // Back from a panel or a game returns to an entry that may be older than the choice.
  addEventListener('popstate', show);
}
