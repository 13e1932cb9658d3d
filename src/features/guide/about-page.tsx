import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import { shownGame } from '../../app/state.ts';
import { settings } from '../../storage/settings.ts';
import { Cast } from '../../ui/cast.tsx';
import { Figure } from '../../ui/figure.tsx';
import { useStore } from '../../ui/use-store.ts';
import { BADGE_SHEETS, BADGES } from '../../view/badges.ts';

function BadgeKey(): VNode | null {
  if (!useStore(settings).ghostShapes) return null;
  return (
    <>
      <h2>Badges</h2>
      <p>A ghost with no badge is deadly.</p>
      <ul class="rows">
        {Object.entries(BADGES).map(([sprite, meaning]) => (
          <li key={sprite}>
            <Figure sheets={BADGE_SHEETS} sprites={[sprite]} />
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}

export default function AboutPage({ app }: AppProps): VNode {
  const { listing, game } = shownGame(app.state);
  return (
    <>
      <h2>{listing.name}</h2>
      <p>{game.goal}</p>
      <Cast game={game} class="rows" />
      <BadgeKey />
      <small>
        Pocket Pac has no account and no tracking: your scores stay on this device. It is not affiliated with
        the owners of Pac-Man.
      </small>
    </>
  );
}
