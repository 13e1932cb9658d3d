import { atom } from 'nanostores';
import { type Link, readLink } from './link.ts';

/** The link that the app was opened with or that was pasted, until another game is chosen. */
export const challenge = atom<Partial<Link>>(readLink(location.search));

/** The score that the link challenges a run to beat. One that began with another seed is not part of it. */
export function linkedTarget(seed: number | undefined): number | undefined {
  const link = challenge.get();
  return (link.seed ?? seed) === seed ? link.beat : undefined;
}
