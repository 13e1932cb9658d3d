import type { Run } from './run.ts';

/** A tie does not beat a challenge. */
export const isBeaten = ({ target, controller }: Run): boolean =>
  controller.state.score > (target ?? Infinity);

/** How a run that has ended did against its challenge, if it had one. */
export function verdictOn(run: Run): string | undefined {
  if (run.target === undefined) return undefined;
  return isBeaten(run) ? 'Challenge beaten!' : `Challenge of ${run.target} not beaten.`;
}
