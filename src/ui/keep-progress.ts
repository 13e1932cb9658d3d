import type { Flow } from './flow.ts';

export function keepProgress(_flow: Flow): void {}
