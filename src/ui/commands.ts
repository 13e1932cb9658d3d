import type { Command } from '../input/key-map.ts';
import { DIRECTION_NAMES, type Direction } from '../maze/direction.ts';
import { hasCrashed } from '../platform/crash.ts';
import { type Switch, toggleSetting } from '../platform/settings.ts';
import { type Flow, isInPlay } from './flow.ts';

/** The commands that flip a setting. */
export const SWITCHES: Partial<Record<Command, Switch>> = {
  mute: 'muted',
  quality: 'lowQuality',
  demo: 'demoStopped',
};

/** Carries out a key's or a button's command on the current screen. False if it means nothing there. */
export function obey(flow: Flow, command: Command): boolean {
  if (hasCrashed()) return false;
  const screen = flow.screen.get();
  const setting = SWITCHES[command];
  if (setting) toggleSetting(setting);
  else if (flow.panel.get()) return false;
  else if (command === 'settings') flow.panel.set('settings');
  else if (command === 'quit') flow.goHome();
  else if (isInPlay(screen)) obeyInPlay(flow, command);
  else if (screen === 'paused' && ['start', 'pause', 'back'].includes(command)) flow.resume();
  else if (command === 'start') flow.play();
  else if (command === 'back') flow.goHome();
  else return false;
  return true;
}

function obeyInPlay(flow: Flow, command: Command): void {
  const direction = (DIRECTION_NAMES as readonly string[]).indexOf(command);
  if (direction >= 0) flow.input.steer(direction as Direction);
  else if (command === 'action') flow.input.act();
  else if (command === 'pause' || command === 'back') flow.pause();
}
