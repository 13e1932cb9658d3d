import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';
import { Cast } from '../parts/cast.tsx';

export function About({ flow }: { flow: Flow }): VNode {
  const { listing, game } = useStore(flow.chosen);
  return (
    <>
      <h2>{listing.name}</h2>
      <p>{game.goal}</p>
      <Cast game={game} class="rows" />
      <small>
        Pocket Pac has no account and no tracking: your scores stay on this device. It is not affiliated with
        the owners of Pac-Man.
      </small>
    </>
  );
}
