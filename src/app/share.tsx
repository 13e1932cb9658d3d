import type { VNode } from 'preact';
import { notify } from '../platform/notices.ts';
import { openShareSheet } from '../platform/share-sheet.ts';
import { Button } from '../ui/button.tsx';
import type { AppProps, SlotProps } from './feature.ts';
import { withLink } from './link-address.ts';
import type { Link } from './link.ts';

/** Then the app's address is a path on the player's disk, which is private and no use to anyone else. */
export const isOnDisk = (): boolean => location.protocol === 'file:';
export const NO_LINKS = 'This copy is a file, so it has no link to share.';

/** The app's own address, with only this link's parameters. */
export const addressOf = (link: Link): string => withLink(location.origin + location.pathname, link);

/** A sentence for a friend, who would otherwise take a score to be at the usual speed. */
const speedRemark = (speed: number): string => (speed === 100 ? '' : ` Played at ${speed}% speed.`);

/** For a browser that will neither share a link nor copy it. */
export function CopyByHand({ text }: { text: string }): VNode {
  return (
    <label>
      Copy this, and send it to a friend.
      <textarea
        class="field"
        readOnly
        rows={7}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}

/**
 * Passes a link on by the share sheet, or else the clipboard, or else by having it shown. Call it straight from a
 * tap, as browsers allow the first two only then.
 */
export async function shareLink(text: string, url: string, show: (message: string) => void): Promise<void> {
  if (isOnDisk()) return notify(NO_LINKS);
  if ((await openShareSheet({ text, url })) !== 'failed') return;
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    notify('Link copied.');
  } catch {
    show(`${text} ${url}`);
  }
}

type ScoreMessage = {
  readonly link: Link;
  /** Used unless the game words its own results. */
  readonly text: string;
  readonly postscript?: string;
};

export function ShareScoreKey(props: AppProps<SlotProps['scoreKeys'] & ScoreMessage>): VNode {
  const { app, game, run, score, link, text, postscript = '' } = props;
  const showInPanel = (message: string): void =>
    app.open({ kind: 'panel', name: 'share', title: 'Share', Body: () => <CopyByHand text={message} /> });
  const share = (): void => {
    const message =
      ((run && game.shareText?.(run.controller)) ?? text) + postscript + speedRemark(score.speed);
    void shareLink(message, addressOf(link), showInPanel);
  };
  return <Button label="Share" icon="share" onPress={share} />;
}
