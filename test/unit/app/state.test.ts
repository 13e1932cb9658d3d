import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { LoadedGame } from '../../../src/app/loaded-game.ts';
import type { Run } from '../../../src/app/run.ts';
import {
  type Action,
  type AppState,
  depthOf,
  firstState,
  hasResult,
  isInPlay,
  nextState,
  type PanelRoute,
  runOf,
  runRouteOf,
  screenOf,
  shownGame,
} from '../../../src/app/state.ts';

const [ONE, TWO] = ['one', 'two'].map((id) => ({ listing: { id } })) as [LoadedGame, LoadedGame];
const panel = (name: string): PanelRoute => ({ kind: 'panel', name, title: name, Body: () => null });
const [LIST, MAZE, SETTINGS] = ['mazes', 'maze', 'settings'].map(panel) as [
  PanelRoute,
  PanelRoute,
  PanelRoute,
];
const runTo = (id: string, ...returnsTo: PanelRoute[]) => ({ id, returnsTo }) as unknown as Run;
const [RUN, LATER, TRIAL] = [runTo('a'), runTo('a'), runTo('b', LIST, MAZE)];

const TITLE = firstState(ONE, {});
const CHALLENGE = firstState(ONE, { game: ONE.listing, seed: 9, beat: 300 });
const PLAY: Action = { type: 'play', run: RUN };
const END: Action = { type: 'gameEnded', run: RUN, status: 'over' };
const IDLE: Action = { type: 'idle', next: TWO };
const open = (opened: PanelRoute): Action => ({ type: 'open', panel: opened });

type Step = Action | 'pause' | 'resume' | 'count' | 'quit' | 'back' | 'hidden' | 'active';
const after = (state: AppState, ...steps: Step[]) =>
  steps.reduce((now, step) => nextState(now, typeof step === 'string' ? { type: step } : step), state);
const screens = (state: AppState, ...steps: Step[]) =>
  steps.map((_, at) => screenOf(after(state, ...steps.slice(0, at + 1)))).join(' ');

describe('scenarios', () => {
  test('Back closes a panel, pauses, and goes home', () => {
    expect(screens(TITLE, PLAY, open(SETTINGS), 'back', 'resume', 'back', 'back', 'back')).toBe(
      'ready settings paused ready paused attract attract',
    );
  });

  test('a trial goes back to its maze by Back, by Quit, and when its result is left alone', () => {
    const trial = after(TITLE, open(LIST), open(MAZE), { type: 'play', run: TRIAL });
    expect(screens(trial, 'back', 'back', 'back', 'back')).toBe('paused maze mazes attract');
    expect(screens(trial, 'quit')).toBe('maze');
    expect(screens(trial, { ...END, run: TRIAL }, IDLE, IDLE)).toBe('over maze maze');
  });

  test('continuing and resuming count down from three, and a pause ends the count', () => {
    const counts = (...steps: Step[]) =>
      runRouteOf(after(TITLE, { type: 'continue', run: RUN }, ...steps))!.countdown;
    expect([counts(), counts('count'), counts('count', 'pause'), counts('pause', 'resume')]).toEqual([
      3, 2, 0, 3,
    ]);
  });

  test('a run that stands still takes a later state of itself, and one that moves does not', () => {
    const replace: Action = { type: 'replaceRun', run: LATER };
    expect(runOf(after(TITLE, PLAY, 'pause', replace))).toBe(LATER);
    expect(runOf(after(TITLE, PLAY, replace))).toBe(RUN);
    expect(runOf(after(TITLE, { type: 'play', run: TRIAL }, 'pause', replace))).toBe(TRIAL);
  });

  test('the end of a game shows its result even if a pause came first, unless the run has been left', () => {
    expect(screens(TITLE, PLAY, 'hidden', END, 'hidden', 'resume')).toBe('ready paused over over over');
    expect(screens(TITLE, PLAY, 'quit', END)).toBe('ready attract attract');
  });

  test('an idle title moves on to the next game, which a touch keeps and Play chooses', () => {
    const movedOn = after(TITLE, IDLE, IDLE, IDLE, IDLE);
    expect(after(TITLE, IDLE, IDLE, IDLE).routes[0]).toMatchObject({ shown: ONE, page: 'demo' });
    expect(after(movedOn, IDLE, 'active')).toMatchObject({
      routes: [{ shown: TWO, page: 'title' }],
      chosen: ONE,
    });
    expect(after(movedOn, PLAY)).toMatchObject({ chosen: TWO, link: { game: TWO.listing } });
    expect(shownGame(after(movedOn, 'hidden'))).toBe(ONE);
  });

  test('a challenge stays up, and ends only when another game is chosen', () => {
    expect(shownGame(after(CHALLENGE, IDLE, IDLE, IDLE, IDLE))).toBe(ONE);
    expect(after(CHALLENGE, { type: 'choose', game: ONE }).link).toEqual(CHALLENGE.link);
    expect(after(CHALLENGE, { type: 'choose', game: TWO }).link).toEqual({ game: TWO.listing });
    expect(after(firstState(ONE, { seed: 9 }), { type: 'choose', game: TWO }).link.seed).toBe(9);
  });
});

describe('after any actions', () => {
  const runs = [RUN, LATER, TRIAL];
  const panels = [LIST, MAZE, SETTINGS];
  const steps = fc.constantFrom<Step>(
    ...(['pause', 'resume', 'count', 'quit', 'back', 'hidden', 'active', IDLE] as const),
    ...[ONE, TWO].map((game): Action => ({ type: 'choose', game })),
    ...panels.flatMap((one): Action[] => [
      open(one),
      { type: 'close', panel: one },
      { type: 'replacePanel', panel: one, by: MAZE },
    ]),
    ...runs.flatMap((run): Action[] => [
      ...(['play', 'continue', 'replaceRun'] as const).map((type) => ({ type, run })),
      { type: 'gameMoved', run, status: 'playing' },
      { type: 'gameEnded', run, status: 'won' },
    ]),
  );
  const always = (holds: (state: AppState) => void) =>
    fc.assert(
      fc.property(fc.array(steps, { maxLength: 30 }), (taken) => {
        holds(after(CHALLENGE, ...taken));
      }),
      { seed: 1, numRuns: 2000 },
    );

  test('there is one title and at most one run, and nothing covers a game in play', () =>
    always((state) => {
      expect(state.routes.map(({ kind }) => kind).join(' ')).toMatch(/^title( panel)*( run)?( panel)*$/);
      if (isInPlay(state)) expect(state.routes.at(-1)!.kind).toBe('run');
      else expect(runRouteOf(state)?.countdown ?? 0).toBe(0);
    }));

  test('each Back takes exactly one entry of the history', () =>
    always((state) => expect(depthOf(after(state, 'back'))).toBe(Math.max(depthOf(state) - 1, 0))));

  test('Back from a pause or a result goes where Quit does', () =>
    always((state) => {
      if (state.routes.at(-1)!.kind === 'run' && !isInPlay(state))
        expect(after(state, 'back')).toEqual(after(state, 'quit'));
    }));

  test('hiding never leaves a game in play, and loses no run, result or panel', () =>
    always((state) => {
      const hidden = after(state, 'hidden');
      expect([isInPlay(hidden), runOf(hidden), hasResult(hidden), hidden.routes.length]).toEqual([
        false,
        runOf(state),
        hasResult(state),
        state.routes.length,
      ]);
    }));

  test('being left alone ends no game and closes no panel', () =>
    always((state) => {
      if (!['attract', 'over', 'won'].includes(screenOf(state))) expect(after(state, IDLE)).toBe(state);
    }));

  test('a second tap on a key changes nothing more', () =>
    always((state) => {
      for (const step of ['pause', 'resume', 'quit', open(SETTINGS), { type: 'close', panel: LIST }] as const)
        if (state.routes.filter((route) => route === LIST).length < 2)
          expect(after(state, step, step)).toEqual(after(state, step));
    }));

  test('a challenge is always for the game that is shown', () =>
    always((state) => {
      if (state.link.beat !== undefined) expect(shownGame(state).listing).toBe(state.link.game);
    }));
});
