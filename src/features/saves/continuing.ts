// Which save Continue takes.
import { effect } from 'nanostores';
import type { App } from '../../app/app.ts';
import { targetFor } from '../../app/link.ts';
import { type AppState, runOf, shownGame } from '../../app/state.ts';
import { today } from '../../platform/calendar.ts';
import { currentDay } from '../../platform/current-day.ts';
import { notify, notLoaded } from '../../platform/notices.ts';
import { listSaves, type Save, savesRevision } from './saves.ts';

type Opener = typeof import('./open-save.ts');
let opener: Opener | undefined;

/** A first visit has no save to open, so the code for that is not in the first load. */
export const loadOpener = async (): Promise<Opener> => (opener = await import('./open-save.ts'));

/** Acts at once if that code has come. */
function withOpener(use: (loaded: Opener) => void): void {
  if (opener) return use(opener);
  loadOpener().then(use, () => notify(notLoaded('The saved game')));
}

export function continueSave(app: App, save: Save): void {
  const shown = shownGame(app.state);
  withOpener(({ runOfSave }) => {
    // Otherwise the player has moved on meanwhile.
    const run = shownGame(app.state) === shown && !runOf(app.state) && runOfSave(app, shown, save);
    if (run) app.dispatch({ type: 'continue', run });
  });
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
  app.watch(shownGame, ({ listing: { id }, game }) => {
    if (listSaves(id).length > 0)
      withOpener(({ openSave }) => listSaves(id).find((save) => openSave(id, game, save)));
  });
  effect([app.store, savesRevision, currentDay], (state) => {
    const save = runOf(state) ? undefined : saveToContinue(state);
    app.unfinished.set(
      save && {
        // A tap on a challenge takes it up, unless the save is a go at that very challenge.
        takesTap: targetFor(state.link, save.seed) === state.link.beat,
        continueIt: () => continueSave(app, save),
      },
    );
  });
}
