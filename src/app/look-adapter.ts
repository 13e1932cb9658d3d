import { atom } from 'nanostores';
import type { Look } from '../games/look.ts';

/** Changes how every game is drawn, as for high contrast. */
export const lookAdapter = atom((look: Look): Look => look);
