import avenues from '../../../assets/mazes/pocket/avenues.maze';
import classic from '../../../assets/mazes/pocket/classic.maze';
import lattice from '../../../assets/mazes/pocket/lattice.maze';
import rings from '../../../assets/mazes/pocket/rings.maze';
import tunnels from '../../../assets/mazes/pocket/tunnels.maze';
import whirl from '../../../assets/mazes/pocket/whirl.maze';
import type { Maze } from '../../maze/maze.ts';

/** In the order that levels take them. The avenues come when the charger does. */
export const MAZES: readonly Maze[] = [classic, tunnels, rings, lattice, avenues, whirl];
