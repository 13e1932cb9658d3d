// The two things that the handheld's canvas shows: a person's run, and a demo.
import type { GameEvent } from '../engine/events.ts';
import { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { hasEnded, seconds } from '../engine/state.ts';
import type { Game } from '../games/game.ts';
import { today } from '../platform/calendar.ts';
import { settings } from '../storage/settings.ts';
import type { App } from './app.ts';
import type { Playback } from './game-runner.ts';
import { freshSeed, type Pilot, type Run } from './run.ts';
import { runRouteOf } from './state.ts';

/** Lets the title appear before the autopilot is fetched. It is not needed until the demo's countdown ends. */
const FETCH_PILOT_TICK = seconds(0.5);

let createDemoPilot: (() => Pilot) | undefined;

function fetchDemoPilot(): void {
  import('../autopilot/autopilot.ts').then(
    ({ Autopilot }) => (createDemoPilot = () => new Autopilot()),
    // This demo is left to lose, and the next asks again.
    () => {},
  );
}

/** A game that plays itself. It is silent and keeps no score, as no listener hears of its ticks. */
export function demoPlayback(game: Game, onEnd: () => void): Playback {
  const controller = GameController.start(game.rules, freshSeed(), 1, today());
  let pilot: Pilot | undefined;
  return {
    look: game.look,
    controller,
    isDemo: true,
    nextInput: () => (pilot ??= createDemoPilot?.())?.decide(controller) ?? NO_INPUT,
    afterTick(): void {
      if (!pilot && controller.state.tick === FETCH_PILOT_TICK) fetchDemoPilot();
      if (hasEnded(controller.state)) onEnd();
    },
  };
}

export function runPlayback(app: App, run: Run): Playback {
  const { controller, holdsTick } = run;
  const pilot = run.createPilot?.();
  return {
    look: run.game.look,
    addOverlay: run.addOverlay,
    controller,
    isDemo: false,
    isHeld: () => hasEnded(controller.state) || holdsTick?.(app, run) === true,
    nextInput: () => pilot?.decide(controller) ?? run.input.take(),
    afterTick: (events, input) => afterTick(app, run, events, input),
  };
}

/** The result gets a task of its own. With the last tick and its save, it would hold a slow phone up. */
function showResult(app: App, run: Run, status: 'over' | 'won'): void {
  setTimeout(() => app.dispatch({ type: 'gameEnded', run, status }));
}

function afterTick(app: App, run: Run, events: readonly GameEvent[], input: TickInput): void {
  const { phase, phaseTicks } = run.controller.state;
  run.hud.update();
  if (phase === 'playing') run.slowestSpeed = Math.min(run.slowestSpeed, settings.get().speed);
  if (phase === 'ready' && phaseTicks === 0) run.input.reset();
  for (let at = 0; at < app.tickListeners.length; at++) app.tickListeners[at]!(run, events, input);
  if (phase === 'over' || phase === 'won') return showResult(app, run, phase);
  const status = phase === 'ready' ? phase : 'playing';
  if (status !== runRouteOf(app.state)?.status) app.dispatch({ type: 'gameMoved', run, status });
}
