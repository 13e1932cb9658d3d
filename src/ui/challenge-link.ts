import { atom } from 'nanostores';
import { type Link, readLink } from './link.ts';
import type { Setup } from './run.ts';

/** The link that the app was opened with, until another game is chosen. */
export const challenge = atom<Partial<Link>>(readLink(location.search));

/** The score that a run is challenged to beat. A save that began with another seed is not part of it. */
export function targetOf({ seed, purpose }: Setup): number | undefined {
  const link = challenge.get();
  return !purpose && (link.seed ?? seed) === seed ? link.beat : undefined;
}
