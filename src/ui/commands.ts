import type { Command } from '../input/keyboard.ts';
import { DIRECTION_NAMES, type Direction } from '../maze/direction.ts';
import { toggleSetting } from '../platform/settings.ts';
import { type Flow, isInPlay } from './flow.ts';

/** Carries out a key's command on the current screen. False if it means nothing there. */
export function obey(flow: Flow, command: Command): boolean {
  const screen = flow.screen.get();
  if (command === 'mute') toggleSetting('muted');
  else if (command === 'quality') toggleSetting('lowQuality');
  else if (flow.panel.get()) return false;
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
