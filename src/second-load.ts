// What a game can be started without. It is fetched as one chunk once the title is up.
import { playSoundtrack } from './ui/listeners/soundtrack.ts';
import { Autopilot } from './autopilot/autopilot.ts';
import { listenForSwipes } from './input/swipe.ts';
import { keepAddress } from './ui/listeners/address.ts';
import { assistPlayers } from './ui/listeners/assist.ts';
import { beatTime } from './ui/listeners/beat.ts';
import { keepDays } from './ui/listeners/daily.ts';
import { connectDevices } from './ui/listeners/devices.ts';
import { keepProgress } from './ui/listeners/keep-progress.ts';
import { followChallenge } from './ui/listeners/challenge.ts';
import { followMazes } from './ui/listeners/maze-place.ts';
import { noteLevels } from './ui/practice/note-levels.ts';
import { recordRuns } from './ui/listeners/recorder.ts';
import { applyUpdates } from './ui/listeners/updates.ts';
import { Attract } from './ui/attract.ts';
import { showPages } from './ui/pages/pages.tsx';
import { find } from './ui/shell/dom.ts';
import type { Flow } from './ui/flow.ts';
import { guardResults } from './ui/listeners/result-guard.ts';

export function finishStarting(flow: Flow): void {
  const attract = new Attract(flow);
  listenForSwipes(find('#app'), flow.input);
  showPages(flow, attract);
  guardResults(flow);
  beatTime(flow);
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
