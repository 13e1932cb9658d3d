import type { Point } from './state.ts';

type At = Readonly<Point>;

/** What a tick reports. `ghost` is a ghost's id. */
export type GameEvent =
  /** The maze is full again. */
  | { readonly type: 'levelBegan' }
  /** Everyone is at their start, for a new level or a new life. */
  | { readonly type: 'actorsPlaced' }
  | { readonly type: 'playBegan' }
  | { readonly type: 'dotConsumed'; readonly cell: number }
  | { readonly type: 'yummyConsumed'; readonly cell: number }
  | { readonly type: 'frightEnded' }
  | ({ readonly type: 'ghostEaten'; readonly ghost: number; readonly points: number } & At)
  | { readonly type: 'ghostReleased'; readonly ghost: number }
  | { readonly type: 'ghostRevived'; readonly ghost: number }
  | ({ readonly type: 'pacmanCaught'; readonly ghost: number } & At)
  | { readonly type: 'treatAppeared' }
  | ({ readonly type: 'treatTaken'; readonly kind: string; readonly points: number } & At)
  | { readonly type: 'levelCleared' }
  | { readonly type: 'gameWon' }
  | { readonly type: 'gameOver' }
  /** An event of one game's own rules. Its sound and effect are looked up by `name`. */
  | ({ readonly type: 'cue'; readonly name: string } & At);

/** The name by which sounds and effects are chosen. */
export const eventName = (event: GameEvent): string => (event.type === 'cue' ? event.name : event.type);
