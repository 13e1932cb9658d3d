import { registerServiceWorker } from '../platform/service-worker.ts';
import type { Flow } from './flow.ts';

export function applyUpdates(_flow: Flow): void {
  registerServiceWorker();
}
