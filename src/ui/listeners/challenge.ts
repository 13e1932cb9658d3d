import { challenge } from '../challenge-link.ts';
import type { Flow } from '../flow.ts';
import type { Run } from '../run.ts';

/** Ends a link's challenge, and with it the fixed seed, when another game is chosen. */
export function followChallenge(flow: Flow): void {
  flow.chosen.listen(({ listing }) => {
    const { game, beat } = challenge.get();
    if (beat === undefined || listing === game) return;
    challenge.set({});
  });
}

/** Why a run that has ended is not ranked, or how it did against a challenge. A tie does not beat one. */
export function verdictOn({ setup, controller }: Run): string | undefined {
  if (setup.purpose) return `${setup.trial ? 'Your own mazes are' : 'Practice is'} not ranked.`;
  const { target } = setup;
  if (target === undefined) return undefined;
  return controller.state.score > target ? 'Challenge beaten!' : `Challenge of ${target} not beaten.`;
}
