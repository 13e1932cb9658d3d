// A link as the parameters of an address.
import { attempt } from '../platform/attempt.ts';
import { type Link, readLink } from './link.ts';

const LINK_PARAMETERS = ['game', 'seed', 'beat', 'speed'] as const;

/** The parameters that are the app's own, but that it could not use. */
export function oddParameters(search: string): (keyof Link)[] {
  const link = readLink(search);
  const given = new URLSearchParams(search);
  return LINK_PARAMETERS.filter((name) => given.has(name) && link[name] === undefined);
}

/** `address` with its own parameters made those of the link. All else is left in place. */
export function withLink(address: string, link: Link): string {
  const url = new URL(address);
  for (const name of LINK_PARAMETERS) {
    const value = name === 'game' ? link.game?.id : link[name];
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, `${value}`);
  }
  return url.href;
}

/** Adds nothing to the history. Safari throws at a page that does this too often, and then the next call catches up. */
export function replaceAddress(address: string): void {
  if (address !== location.href) attempt(() => history.replaceState(history.state, '', address));
}
