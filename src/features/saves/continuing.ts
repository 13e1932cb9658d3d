// Which save Continue takes, and how a save becomes a run.
import { effect } from 'nanostores';
import type { App } from '../../app/app.ts';
import { targetFor } from '../../app/link.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { ordinaryPlan, type Run, runFrom } from '../../app/run.ts';
import { type AppState, runOf, shownGame } from '../../app/state.ts';
import { today } from '../../platform/calendar.ts';
import { currentDay } from '../../platform/current-day.ts';
import { listSaves, openSave, type Save, savesRevision } from './saves.ts';

/** The runs that were opened from a save. */
export const continuedRuns = new WeakSet<Run>();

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

export function continueSave(app: App, save: Save): void {
  const run = runOfSave(app, shownGame(app.state), save);
  if (run) app.dispatch({ type: 'continue', run });
}

/** The one played last, or the last go at the link's challenge. Another day's daily game is only listed. */
function saveToContinue(state: AppState): Save | undefined {
  const current = listSaves(shownGame(state).listing.id).filter(
    ({ state: { day = today() } }) => day === today(),
  );
  return current.find(({ seed }) => targetFor(state.link, seed) !== undefined) ?? current[0];
}

export function offerContinue(app: App): void {
  // Opening a save sets it aside if it is damaged, so that Continue is not offered for nothing.
  app.watch(shownGame, ({ listing, game }) =>
    listSaves(listing.id).find((save) => openSave(listing.id, game, save)),
  );
  effect([app.store, savesRevision, currentDay], (state) => {
    const save = runOf(state) ? undefined : saveToContinue(state);
    app.unfinished.set(
      save && {
        // A tap on a challenge takes it up, unless the save is a go at that very challenge.
        takesTap: targetFor(state.link, save.seed) === state.link.beat,
        takeUp: () => continueSave(app, save),
      },
    );
  });
}
