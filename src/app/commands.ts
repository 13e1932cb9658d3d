import type { Command } from '../input/key-map.ts';
import { type Direction, DIRECTION_NAMES } from '../maze/direction.ts';
import { hasCrashed } from '../platform/crash.ts';
import { type Switch, toggleSetting } from '../storage/settings.ts';
import type { App } from './app.ts';
import { isInPlay, isPaused, panelOf, runOf } from './state.ts';

/** The commands that flip a setting. */
const SWITCHES: Partial<Record<Command, Switch>> = { mute: 'muted', quality: 'lowQuality' };

/** Carries out a key's or a gamepad's command on the current screen. False if it means nothing there. */
export function runCommand(app: App, command: Command): boolean {
  const { state } = app;
  const setting = SWITCHES[command];
  const direction = (DIRECTION_NAMES as readonly string[]).indexOf(command);
  if (hasCrashed() || (panelOf(state) && !setting)) return false;
  if (setting) toggleSetting(setting);
  else if (command === 'quit') app.dispatch({ type: 'quit' });
  else if (isInPlay(state)) {
    if (direction >= 0) runOf(state)!.input.steer(direction as Direction);
    else if (command === 'action') runOf(state)!.input.act();
    else if (command !== 'start') app.dispatch({ type: 'pause' });
  } else if (isPaused(state) && ['start', 'pause', 'back'].includes(command))
    app.dispatch({ type: 'resume' });
  else if (command === 'start') app.play();
  else if (command === 'back') app.dispatch({ type: 'back' });
  else return false;
  return true;
}
