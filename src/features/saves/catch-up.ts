import type { App } from '../../app/app.ts';
import { isInPlay, isPaused, runRouteOf } from '../../app/state.ts';
import { notify } from '../../platform/notices.ts';
import { isVisible } from '../../platform/page.ts';
import { watchItems } from '../../storage/items.ts';
import { findFurther } from './find-further.ts';
import { runOfSave } from './open-save.ts';

function catchUp(app: App): void {
  const route = runRouteOf(app.state);
  const standsStill = isPaused(app.state) || route?.countdown;
  const further = route && standsStill && isVisible.get() ? findFurther(route.run) : undefined;
  if (further === 'ended') {
    app.dispatch({ type: 'quit' });
    notify('That game was finished in another tab.');
    return;
  }
  const run = further && runOfSave(app, route!.run, further);
  if (!run) return;
  app.dispatch({ type: 'replaceRun', run });
  notify('This game had been played further, and goes on from there.');
}

/** Lets a run that stands still take up what another tab or a backup has made of it. */
export default function followOtherTabs(app: App): void {
  // Once the change that is being made is whole.
  const catchUpSoon = (): void => queueMicrotask(() => catchUp(app));
  app.watch(isInPlay, catchUpSoon);
  for (const prefix of ['save:', 'ended:']) watchItems(prefix, catchUpSoon);
}
