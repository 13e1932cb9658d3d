import { seconds } from '../../engine/state.ts';
import { FrameLoop } from '../../platform/frame-loop.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { recording } from '../listeners/recorder.ts';

/** Ticks undone in the time of one. */
const PACE = 4;
/** Even a tap goes this far back, and so does a rewind from a death, counted from the catch. */
const LEAST_TICKS = seconds(1);
/** Time to find one's place before play goes on. */
const BEAT_TICKS = seconds(0.6);
const LAST_CHANCE_TICKS = seconds(3);

/**
 * Takes a practice run back while `isHeld`, which is asked in each of its ticks. Meanwhile a loop of its own
 * stands in for the cabinet's. Returns a function that asks for a rewind, however short the press.
 */
export function connectRewinder(flow: Flow, isHeld: () => boolean): () => void {
  const { cabinet, hud } = flow;
  let owedTicks = 0;
  let waitTicks = 0;
  const isWanted = (): boolean => isHeld() || owedTicks > 0;

  function markRewinding(isRewinding: boolean): void {
    if (isRewinding === cabinet.isRewinding) return;
    cabinet.isRewinding = isRewinding;
    cabinet.fit();
  }

  function stepBack(): void {
    markRewinding(true);
    const run = flow.run.get()!;
    const { controller } = run;
    const { cells, level, tick, phase } = controller.state;
    const record = recording.get()!;
    owedTicks = phase === 'dying' ? LEAST_TICKS : owedTicks - PACE;
    waitTicks = BEAT_TICKS;
    record.cutAfter(tick - PACE);
    controller.load(record.gameAt(tick - PACE).state);
    if (controller.state.level !== level) cabinet.rebuild();
    else controller.state.cells.forEach((byte, cell) => byte !== cells[cell] && cabinet.view!.refill(cell));
    hud.read(run);
    flow.screen.set('ready');
  }

  const loop = new FrameLoop({
    tick(): void {
      if (isWanted()) return stepBack();
      if (--waitTicks > 0) return;
      loop.stop();
      markRewinding(false);
      flow.input.cancelAction();
      cabinet.loop.start();
    },
    draw: () => cabinet.view!.draw(),
    onFastDisplay(): void {},
  });

  flow.tickListeners.push(({ setup, controller: { state, rules } }) => {
    if (setup.purpose !== 'practice') return;
    const isLastMoment =
      state.phase === 'dying' && state.lives === 1 && state.phaseTicks === rules.ticks.dying - 1;
    if (!isWanted() && !isLastMoment) return;
    if (isLastMoment) hud.banner.set('Rewind?');
    waitTicks = isLastMoment ? LAST_CHANCE_TICKS : 0;
    flow.input.reset();
    cabinet.loop.stop();
    loop.start();
  });
  // Whatever ends or pauses play also starts the cabinet's loop again.
  flow.screen.listen((screen) => {
    if (isInPlay(screen)) return;
    loop.stop();
    markRewinding(false);
    owedTicks = 0;
  });
  return () => void (owedTicks = LEAST_TICKS);
}
