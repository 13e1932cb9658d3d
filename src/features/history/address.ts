import type { App } from '../../app/app.ts';
import { oddParameters, replaceAddress, withLink } from '../../app/link-address.ts';
import type { Link } from '../../app/link.ts';
import { notify } from '../../platform/notices.ts';

/** None quotes the link, or a stranger could put words in the app's mouth. */
const COMPLAINTS: Readonly<Record<keyof Link, string>> = {
  game: 'That link’s game was not found.',
  seed: 'That link’s seed is not valid.',
  beat: 'That link’s challenge is not valid.',
  speed: 'That link’s speed is not valid.',
};

/** Says what was wrong with the link, and from then on keeps the address true, so that a reload stays put. */
export function keepAddress(app: App): void {
  const odd = oddParameters(location.search);
  if (odd.length > 0) notify(odd.map((name) => COMPLAINTS[name]).join(' '));
  const update = (): void => replaceAddress(withLink(location.href, app.state.link));
  app.watch(({ link }) => link, update);
  // Back returns to an entry that may be older than the choice.
  addEventListener('popstate', update);
}
