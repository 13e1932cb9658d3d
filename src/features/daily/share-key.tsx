import type { VNode } from 'preact';
import type { AppProps, SlotProps } from '../../app/feature.ts';
import { addressOf, shareLink, showInPanel, speedRemark } from '../../app/share.tsx';
import { Button } from '../../ui/button.tsx';
import { describeDay } from './streak.ts';

/** Its link sets no challenge, as on another day it leads to other mazes. */
export default function ShareKey({
  app,
  listing,
  game,
  score,
  run,
}: AppProps<SlotProps['scoreKeys']>): VNode | null {
  if (!game.rules.isDaily) return null;
  const share = (): void => {
    const text =
      (run && game.shareText?.(run.controller)) ?? `Pocket Pac ${listing.name}: ${score.score} points.`;
    const day = score.day === undefined ? '' : ` ${describeDay(listing.id, score.day)}.`;
    void shareLink(text + day + speedRemark(score.speed), addressOf({ game: listing }), showInPanel(app));
  };
  return <Button label="Share" icon="share" onPress={share} />;
}
