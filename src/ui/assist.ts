import type { Flow } from './flow.ts';

export function assistPlayers(_flow: Flow): void {}
