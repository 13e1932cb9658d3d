import type { Feature } from '../app/feature.ts';
import accessibility from './accessibility/index.ts';
import attract from './attract/index.tsx';
import backup from './backup/index.tsx';
import challenge from './challenge/index.tsx';
import daily from './daily/index.tsx';
import devices from './devices/index.ts';
import guide from './guide/index.tsx';
import history from './history/index.ts';
import home from './home/index.tsx';
import install from './install/index.tsx';
import mazes from './mazes/index.tsx';
import payoffs from './payoffs/index.ts';
import play from './play/index.tsx';
import practice from './practice/index.tsx';
import replay from './replay/index.tsx';
import result from './result/index.tsx';
import saves from './saves/index.tsx';
import scores from './scores/index.tsx';
import settings from './settings/index.tsx';
import sound from './sound/index.ts';
import updates from './updates/index.ts';

/** Their order is that of their keys and lines on a screen, and has no other effect. */
export const FEATURES: readonly Feature[] = [
  home,
  play,
  result,
  saves,
  replay,
  daily,
  challenge,
  practice,
  scores,
  mazes,
  guide,
  install,
  attract,
  settings,
  backup,
  sound,
  payoffs,
  devices,
  accessibility,
  history,
  updates,
];
