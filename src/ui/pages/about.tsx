import type { VNode } from 'preact';
import { settings } from '../../platform/settings.ts';
import { BADGE_SHEETS, BADGES } from '../../view/badges.ts';
import type { Flow } from '../flow.ts';
import { Cast } from '../parts/cast.tsx';
import { Figure } from '../parts/figure.tsx';
import { useStore } from '../parts/use-store.ts';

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

export function About({ flow }: { flow: Flow }): VNode {
  const { listing, game } = useStore(flow.chosen);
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
