// What a game can be started without. It is fetched as one chunk once the title is up.
import { playSoundtrack } from './ui/soundtrack.ts';
import { Autopilot } from './autopilot/autopilot.ts';
import { listenForSwipes } from './input/swipe.ts';
import { keepAddress } from './ui/address.ts';
import { assistPlayers } from './ui/assist.ts';
import { keepDays } from './ui/daily.ts';
import { connectDevices } from './ui/devices.ts';
import { keepProgress } from './ui/keep-progress.ts';
import { followChallenge } from './ui/challenge.ts';
import { followMazes } from './ui/maze-place.ts';
import { noteLevels } from './ui/practice/note-levels.ts';
import { recordRuns } from './ui/recorder.ts';
import { applyUpdates } from './ui/updates.ts';
import type { Attract } from './ui/attract.ts';
import { showPages } from './ui/pages/pages.tsx';
import { find } from './ui/shell/dom.ts';
import type { Flow } from './ui/flow.ts';

export function finishStarting(flow: Flow, attract: Attract): void {
  listenForSwipes(find('#app'), flow.input);
  showPages(flow, attract);
  followMazes(flow);
  keepAddress(flow);
  flow.demo.createPilot = () => new Autopilot();
  playSoundtrack(flow);
  keepProgress(flow);
  recordRuns(flow);
  noteLevels(flow);
  keepDays(flow);
  followChallenge(flow);
  connectDevices(flow, attract);
  assistPlayers(flow);
  applyUpdates(flow);
}
