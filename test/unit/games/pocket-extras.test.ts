import { describe, expect, test } from 'vitest';
import { isGlowing } from '../../../src/games/pocket/bursts.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { BURST, CHARGER, speed, STOPWATCH } from '../../../src/games/pocket/table.ts';
import { placeOf, range, scenario } from '../support/scenario.ts';

type Play = ReturnType<typeof scenario>;

const kindsOn = (level: number) =>
  pocketRules.level(level, pocketRules.maze(level)).ghosts.map(({ kind }) => kind);

/** The pixels that the first ghost covers in the next frame of two ticks. */
function pace(play: Pick<Play, 'ghost' | 'run' | 'game'>) {
  const span = play.game.maze.width * 16;
  const { x } = play.ghost;
  play.run(2);
  return (play.ghost.x - x + span) % span;
}

describe('bursts', () => {
  const lap = () =>
    scenario(pocketRules, {
      map: '#####\n 1   \n#####\n##P##',
      ghosts: [{ at: 1, facing: 'right', kind: 'burster', speed: speed(2) }],
    });

  test('come only on later levels', () => {
    expect(range(12, 1).filter((level) => kindsOn(level).includes('burster'))).toEqual([
      3, 6, 7, 8, 9, 10, 12,
    ]);
  });

  test('a ghost heats up, covers 4 px a frame for a moment, and cools', () => {
    const play = lap();
    play.until(() => isGlowing(play.game, play.ghost));
    expect(pace(play)).toBe(2);
    play.run(BURST.warningTicks - 2);
    expect(pace(play)).toBe(4);
    expect(play.until(() => !isGlowing(play.game, play.ghost))).toBe(BURST.ticks - 2);
    expect(pace(play)).toBe(2);
  });

  test('a ghost skips a burst whose warning it missed by being scared', () => {
    const play = lap();
    play.until(() => isGlowing(play.game, play.ghost));
    play.game.ghosts.frighten();
    play.state.frightTicks = BURST.warningTicks;
    expect(pace(play)).toBe(1);
    play.until('frightEnded');
    expect(pace(play)).toBe(2);
  });
});

describe('the stopwatch', () => {
  const map = `
    #################
    #.#............P#
    #################
     1
    #################`;
  const start = (level = 3) => scenario(pocketRules, { map, level, ghosts: [{ at: 1, facing: 'right' }] });

  function take() {
    const play = start();
    play.until('treatAppeared');
    play.steer('right');
    play.until('treatTaken');
    return play;
  }

  test.each([
    [1, 0],
    [2, 0],
    [3, 2],
    [8, 2],
  ])('on level %i it appears %i times', (level, times) => {
    const play = start(level);
    play.run(1000);
    expect(play.eventsNamed('treatAppeared')).toHaveLength(times);
  });

  test('it goes if it is left', () => {
    const play = start();
    play.until('treatAppeared');
    play.until('treatAppeared');
    expect(play.until(() => play.state.treat === null)).toBe(STOPWATCH.staysTicks);
    expect(play.eventsNamed('treatTaken')).toEqual([]);
  });

  test('it scores, and freezes the ghosts for as long as they look frozen', () => {
    const play = take();
    const { x } = play.ghost;
    expect(play.state.score).toBe(play.eventsNamed('dotConsumed').length + STOPWATCH.points);
    expect(play.until(() => play.state.own.frozenTicks === 1)).toBe(STOPWATCH.freezesTicks - 1);
    expect(play.ghost.x).toBe(x);
    expect(pace(play)).toBe(1);
  });

  test('a second one starts the freeze again and does not add to it', () => {
    const play = take();
    play.run(100);
    play.game.treats.offer({ kind: 'stopwatch', points: 0, ticksLeft: 1, ...placeOf(play.pacman) });
    const { x } = play.ghost;
    expect(play.until(() => play.state.own.frozenTicks === 1)).toBe(STOPWATCH.freezesTicks - 1);
    expect(play.ghost.x).toBe(x);
    expect(pace(play)).toBe(1);
  });

  test('a death ends the freeze', () => {
    const play = take();
    play.game.catchPacman(play.ghost);
    play.until('playBegan');
    expect([play.state.own.frozenTicks, play.ghost.waitTicks]).toEqual([0, 0]);
  });
});

describe('the charger', () => {
  const start = (map: string) => {
    const plan = pocketRules.level(5, pocketRules.maze(5)).ghosts.find(({ kind }) => kind === 'charger')!;
    const ghosts = [{ at: 1, kind: plan.kind, strategy: plan.strategy, speed: plan.speed }];
    return scenario(pocketRules, { map, level: 5, ghosts });
  };
  const corridor = `
    ##############
    #1     P     #
    ####### ######
    ######.#######`;
  const facing = () => {
    const play = start(corridor);
    play.pacman.waitTicks = 40;
    play.until('chargeWarned');
    return play;
  };

  test('comes from level 5', () => {
    expect(range(12, 1).filter((level) => kindsOn(level).includes('charger'))).toEqual(range(8, 5));
  });

  test('stands still for its warning, then covers 8 px a frame', () => {
    const play = facing();
    play.pacman.waitTicks = 999;
    const place = placeOf(play.ghost);
    expect(play.until('chargeBegan')).toBe(CHARGER.warningTicks);
    expect(placeOf(play.ghost)).toEqual(place);
    expect(pace(play)).toBe(8);
    play.until('pacmanCaught', 20);
  });

  test('can be sidestepped: it overshoots, rests and prowls on', () => {
    const play = facing();
    play.steer('down');
    play.until(() => play.ghost.strategy === 'prowl');
    expect(play.ghost.x).toBe(play.pacman.x + CHARGER.overshootCells * 16);
    expect(play.until(() => play.ghost.waitTicks === 0)).toBe(CHARGER.recoveryTicks);
    expect(pace(play)).toBe(1);
    expect(play.state.phase).toBe('playing');
  });

  test('sees neither through a thin wall nor round a corner', () => {
    const play = start(`
      +-+-+-+-+-+
      |1    |P  |
      +-+-+-+-+-+`);
    play.run(600);
    const corner = start(`
      #######
      #1    #
      ##### #
      ##### #
      ###P  #
      #######`);
    corner.until('chargeWarned');
    expect(play.events).toEqual([]);
    expect(corner.ghost.y).toBe(corner.pacman.y);
  });

  test('is called off by a yummy', () => {
    const play = start('############\n#1   oP#.###\n############');
    play.pacman.waitTicks = 40;
    play.until('chargeWarned');
    play.until('yummyConsumed');
    expect(pace(play)).toBe(1);
    play.until('ghostEaten');
    expect(play.eventsNamed('chargeBegan')).toEqual([]);
  });
});
