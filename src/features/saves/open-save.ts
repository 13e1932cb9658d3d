import type { App } from '../../app/app.ts';
import { targetFor } from '../../app/link.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { ordinaryPlan, type Run, runFrom } from '../../app/run.ts';
import type { GameController } from '../../engine/game-controller.ts';
import type { Game } from '../../games/game.ts';
import { reportDamage } from '../../storage/records.ts';
import { continuedRuns } from './autosaver.ts';
import { restore } from './restore.ts';
import { type Save, saveName, SAVES } from './saves.ts';

/** A save's game, ready to play on. A save that holds an impossible state is set aside. */
export function openSave(gameId: string, game: Game, save: Save): GameController | undefined {
  const controller = restore(game, save.state);
  if (!controller) reportDamage(SAVES, saveName(gameId, save.runId));
  return controller;
}

/** Undefined for a save that is damaged, which is then set aside. */
export function runOfSave(app: App, loaded: LoadedGame, save: Save): Run | undefined {
  const controller = openSave(loaded.listing.id, loaded.game, save);
  if (!controller) return undefined;
  const target = targetFor(app.state.link, save.seed) ?? save.target;
  const run = runFrom({ ...ordinaryPlan(loaded), seed: save.seed, target }, save.runId, controller);
  run.slowestSpeed = save.speed;
  for (const direction of save.input.waiting) run.input.steer(direction);
  run.input.asked.set(save.input.asked);
  continuedRuns.add(run);
  return run;
}
