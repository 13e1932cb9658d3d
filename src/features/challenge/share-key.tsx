import type { VNode } from 'preact';
import type { AppProps, SlotProps } from '../../app/feature.ts';
import { addressOf, shareLink, showInPanel, speedRemark } from '../../app/share.tsx';
import { Button } from '../../ui/button.tsx';

/** Challenges somebody to beat a score. An old score may have no seed to give. */
export default function ShareKey({
  app,
  listing,
  game,
  score,
  run,
}: AppProps<SlotProps['scoreKeys']>): VNode | null {
  // On another day its link would lead to other mazes.
  if (game.rules.isDaily) return null;
  const { score: beat, seed, speed } = score;
  const share = (): void => {
    const text =
      (run && game.shareText?.(run.controller)) ?? `Can you beat my ${beat} in Pocket Pac: ${listing.name}?`;
    const link = { game: listing, seed, beat, speed: speed === 100 ? undefined : speed };
    void shareLink(text + speedRemark(speed), addressOf(link), showInPanel(app));
  };
  return <Button label="Share" icon="share" onPress={share} />;
}
