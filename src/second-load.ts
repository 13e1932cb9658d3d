// What the title can be shown without. It is fetched as one chunk once the title is up.
import { playSoundtrack } from './ui/soundtrack.ts';
import { Autopilot } from './autopilot/autopilot.ts';
import { listenForSwipes } from './input/swipe.ts';
import { registerServiceWorker } from './platform/service-worker.ts';
import type { Flow } from './ui/flow.ts';

export function finishStarting(root: HTMLElement, flow: Flow): void {
  listenForSwipes(root, flow.input);
  flow.demo.createPilot = () => new Autopilot();
  playSoundtrack(flow);
  registerServiceWorker();
}
