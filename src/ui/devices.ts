import type { Flow } from './flow.ts';

export function connectDevices(_flow: Flow): void {}
