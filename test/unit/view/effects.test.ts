import { describe, expect, test } from 'vitest';
import effectsSheet from '../../../assets/sprites/effects.sprites';
import type { GameEvent } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { copyState, hasEnded, type Point, seconds } from '../../../src/engine/state.ts';
import { closeupLook } from '../../../src/games/closeup/look.ts';
import { closeupRules } from '../../../src/games/closeup/rules.ts';
import type { Brush, Look } from '../../../src/games/look.ts';
import { pocketLook } from '../../../src/games/pocket/look.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { FOOD } from '../../../src/maze/maze.ts';
import { Camera } from '../../../src/view/camera.ts';
import { Effects } from '../../../src/view/effects/effects.ts';
import { findPicture } from '../../../src/view/picture.ts';
import { games } from '../support/games.ts';
import { restlessPlayer } from '../support/restless-player.ts';
import { range, scenario } from '../support/scenario.ts';

interface Drawn extends Point {
  sprite: string;
  scale: number;
}

/** Effects on a game, with a brush that notes what is drawn. A filled rectangle is the sprite `fill`. */
function watch(
  game: GameController,
  look: Look,
  { mayMove = true, mayFlash = true, isLowQuality = false } = {},
) {
  const shakes: number[] = [];
  const camera = new Camera(game.maze, 0, look.cellsInView);
  const effects = new Effects(game, look, camera, {
    isLowQuality: () => isLowQuality,
    shake: () => shakes.push(game.state.tick),
  });
  function frame() {
    const drawn: Drawn[] = [];
    const draw: Brush['draw'] = (sprite, _, { x, y }, dx = 0, dy = 0, scale = 1) => {
      findPicture([effectsSheet, ...look.sheets], sprite);
      drawn.push({ sprite, x: x + dx, y: y + dy, scale });
    };
    camera.follow(game.state.pacman, 0, false);
    effects.draw(
      {
        mayMove,
        mayFlash,
        draw,
        drawProgress: draw,
        fill: (_, x, y) => drawn.push({ sprite: 'fill', x, y, scale: 1 }),
      },
      game.state.pacman,
    );
    return drawn;
  }
  /** All that is drawn in the two seconds after an event, with the game standing still. */
  function after(event: GameEvent) {
    effects.handleEvent(event);
    return range(seconds(2)).flatMap(() => (game.state.tick++, frame()));
  }
  return { effects, camera, shakes, frame, after };
}

const count = (drawn: Drawn[], sprite: string) => drawn.filter((each) => each.sprite === sprite).length;
const eaten = (at: Point): GameEvent => ({ type: 'ghostEaten', ghost: 0, points: 200, x: at.x, y: at.y });

describe.each(games)('in $id', ({ rules, look }) => {
  const momentsOf = ({ x, y }: Point): GameEvent[] => [
    { type: 'yummyConsumed', cell: 0 },
    eaten({ x, y }),
    { type: 'pacmanCaught', ghost: 0, x, y },
    { type: 'levelCleared' },
  ];

  test('each moment throws the game’s own bits, fewer in low quality and none with reduced motion', () => {
    const { game, pacman } = scenario(rules);
    for (const event of momentsOf(pacman)) {
      const [full, low, calm] = [{}, { isLowQuality: true }, { mayMove: false }].map((options) =>
        count(watch(game, look, options).after(event), look.effects.bits),
      );
      expect([full! > 2 * low!, low! > 0, calm], event.type).toEqual([true, true, 0]);
    }
  });

  test('a yummy sends a wave through the walls, unless flashing is reduced', () => {
    const { game } = scenario(rules);
    const waves = [true, false].map((mayFlash) =>
      count(watch(game, look, { mayFlash }).after({ type: 'yummyConsumed', cell: 0 }), 'fill'),
    );
    expect([waves[0]! > 100, waves[1]]).toEqual([true, 0]);
  });

  test('points grow with the chain, and begin clear of Pacman and in view', () => {
    const { game, state, pacman } = scenario(rules);
    const sizes = [1, 2, 4].map((chain) => {
      state.ghostsEaten = chain;
      const { after, camera } = watch(game, look);
      const digits = after(eaten(pacman)).filter(({ sprite }) => sprite.startsWith('digits'));
      for (const { x, y, scale } of digits) {
        expect(Math.abs(y - pacman.y) - 4 * scale).toBeGreaterThanOrEqual(8);
        expect(camera.isNear({ x, y }, 0)).toBe(true);
      }
      return digits[0]!.scale;
    });
    expect(sizes[0]! < sizes[1]! && sizes[1]! < sizes[2]!).toBe(true);
  });

  test('a game is the same with effects as without', () => {
    const [plain, shown] = [GameController.start(rules, 1), GameController.start(rules, 1)];
    const { effects, frame } = watch(shown, look);
    const player = restlessPlayer(1);
    while (!hasEnded(plain.state) && plain.state.tick < 900 && plain.state.level === 1) {
      const input = player(plain);
      plain.step(input);
      for (const event of shown.step(input)) effects.handleEvent(event);
      frame();
    }
    expect(copyState(shown.state)).toEqual(plain.state);
  });
});

test('however fast things happen, the screen shakes at most three times a second at the highest speed', () => {
  const { game, state, pacman } = scenario(pocketRules);
  const { effects, shakes } = watch(game, pocketLook);
  for (const _ of range(90)) {
    state.tick++;
    effects.handleEvent(eaten(pacman));
  }
  expect(shakes).toHaveLength(3);
});

describe('a ghost that comes close and is left behind', () => {
  const sweatsOn = (map: string) => {
    const play = scenario(pocketRules, { map, ghosts: [{ at: 1, speed: 0 }] });
    const { frame } = watch(play.game, pocketLook);
    frame();
    play.steer('left');
    return range(30).some(() => (play.run(1), count(frame(), 'sweat') > 0));
  };

  test('is a near miss', () => expect(sweatsOn('+-+-+-+-+-+\n|. . . P 1|\n+-+-+-+-+-+')).toBe(true));
  test('is none behind a wall', () => expect(sweatsOn('+-+-+-+-+-+\n|. . . P|1|\n+-+-+-+-+-+')).toBe(false));
});

test('only the last few dots are ringed, and those out of sight are pointed to', () => {
  const { game, state } = scenario(closeupRules);
  const { frame } = watch(game, closeupLook);
  expect(frame()).toEqual([]);
  const kept = [state.cells.findIndex((byte) => byte & FOOD), game.maze.pacmanStart];
  state.cells = state.cells.map((byte, cell) =>
    kept.includes(cell) ? game.maze.cells[cell]! : byte & ~FOOD,
  );
  state.foodLeft = kept.length;
  expect(frame().map(({ sprite }) => sprite)).toEqual(['beacon.up', 'beacon']);
});
