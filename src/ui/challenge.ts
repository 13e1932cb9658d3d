import type { Flow } from './flow.ts';

export function followChallenge(_flow: Flow): void {}
