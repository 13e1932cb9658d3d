import { atom } from 'nanostores';
import { notify } from '../platform/notices.ts';
import { wasCancelled } from '../platform/save-file.ts';
import { describeDay } from './listeners/daily.ts';
import type { Flow } from './flow.ts';
import type { Run } from './run.ts';

/** Then the app's address is a path on the player's disk, which is private and no use to anyone else. */
export const isOnDisk = (): boolean => location.protocol === 'file:';
export const NO_LINKS = 'This copy is a file, so it has no link to share.';

/** What the `share` panel offers, to be copied by hand. */
export const linkToCopy = atom('');

/**
 * Passes on a link to the app, by the share sheet, or else the clipboard, or else showing it. Call it
 * straight from a tap, as browsers allow the first two only then.
 */
export async function shareUrl(flow: Flow, text: string, url: string): Promise<void> {
  if (isOnDisk()) return notify(NO_LINKS);
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (wasCancelled(error)) return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    notify('Link copied.');
  } catch {
    linkToCopy.set(url);
    flow.panel.set('share');
  }
}

const share = (flow: Flow, text: string, parameters: Record<string, string>): Promise<void> =>
  shareUrl(flow, text, new URL(`?${new URLSearchParams(parameters).toString()}`, location.href).href);

/** Challenges somebody to beat a run that has ended. An old save's run may have no seed to give. */
export function shareRun(flow: Flow, { listing, game, controller, setup: { seed } }: Run): Promise<void> {
  const beat = `${controller.state.score}`;
  const text = game.shareText?.(controller) ?? `Can you beat my ${beat} in Pocket Pac: ${listing.name}?`;
  const { day } = controller.state;
  // On another day the link leads to other mazes, so it sets no challenge.
  if (day !== undefined) return share(flow, `${text} ${describeDay(listing.id, day)}.`, { game: listing.id });
  return share(flow, text, { game: listing.id, ...(seed !== undefined && { seed: `${seed}` }), beat });
}
