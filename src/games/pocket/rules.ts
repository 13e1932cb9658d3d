import type { Rules } from '../../engine/rules.ts';
import { baseRules } from './base-rules.ts';
import { MAZES } from './mazes.ts';
import type { PocketState } from './own-state.ts';

export const pocketRules: Rules<PocketState> = {
  ...baseRules,
  maze: (level) => MAZES[(level - 1) % MAZES.length]!,
};
