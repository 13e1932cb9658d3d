import type { VNode } from 'preact';
import type { SpriteSheet } from '../games/sprite-sheet.ts';
import { Figure } from './figure.tsx';

/** Each game's emblem, in a file named for its id, so that the menu needs none of their code. */
const EMBLEMS = import.meta.glob<SpriteSheet>('./*.sprites', {
  base: '../../assets/emblems',
  eager: true,
  import: 'default',
});
const EMBLEM = ['emblem'];

export default function Emblem({ gameId }: { gameId: string }): VNode {
  return <Figure sheets={[EMBLEMS[`./${gameId}.sprites`]!]} sprites={EMBLEM} />;
}
