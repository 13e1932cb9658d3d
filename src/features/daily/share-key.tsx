import type { VNode } from 'preact';
import type { AppProps, SlotProps } from '../../app/feature.ts';
import { ShareScoreKey } from '../../app/share.tsx';
import { describeDay } from './streak.ts';

/** Its link sets no challenge, as on another day it leads to other mazes. */
export default function ShareKey(props: AppProps<SlotProps['scoreKeys']>): VNode | null {
  const { listing, game, score } = props;
  if (!game.rules.isDaily) return null;
  return (
    <ShareScoreKey
      {...props}
      link={{ game: listing }}
      text={`Pocket Pac ${listing.name}: ${score.score} points.`}
      postscript={score.day === undefined ? '' : ` ${describeDay(listing.id, score.day)}.`}
    />
  );
}
