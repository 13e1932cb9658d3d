import editorSheet from '../../../../assets/sprites/editor.sprites';
import { baseGame } from '../../../games/pocket/base-game.ts';
import type { Meaning } from '../../../maze/legend/legend.ts';

export const SHEETS = [...baseGame.look.sheets, editorSheet];

/** The picture of each thing that a cell can be. */
export const SPRITES: Readonly<Record<Meaning, readonly string[]>> = {
  wall: ['wall'],
  dot: ['dot'],
  empty: [],
  yummy: ['yummy'],
  start: ['pacman.right'],
  ghost: ['ghost', 'eyes.right'],
  door: ['door'],
  house: ['house'],
  barrier: ['barrier'],
};
