import type { VNode } from 'preact';
import type { AppProps, SlotProps } from '../../app/feature.ts';
import { ShareScoreKey } from '../../app/share.tsx';

/** Challenges somebody to beat a score. An old score may have no seed to give. */
export default function ShareKey(props: AppProps<SlotProps['scoreKeys']>): VNode | null {
  const { listing, game } = props;
  const { score: beat, seed, speed } = props.score;
  // On another day its link would lead to other mazes.
  if (game.rules.isDaily) return null;
  const link = { game: listing, seed, beat, speed: speed === 100 ? undefined : speed };
  return (
    <ShareScoreKey {...props} link={link} text={`Can you beat my ${beat} in Pocket Pac: ${listing.name}?`} />
  );
}
