import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { type Ghost, hasEnded, TICK_PARTS, TICKS_PER_SECOND } from '../../../src/engine/state.ts';
import type { Look } from '../../../src/games/look.ts';
import { pocketLook } from '../../../src/games/pocket/look.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { withBadges } from '../../../src/view/badges.ts';
import { Camera } from '../../../src/view/camera.ts';
import { inHighContrast } from '../../../src/view/high-contrast.ts';
import { drawPacman } from '../../../src/view/pacman-view.ts';
import { games } from '../support/games.ts';
import { paint } from '../support/paint.ts';
import { restlessPlayer } from '../support/restless-player.ts';
import { range, scenario } from '../support/scenario.ts';

const MIDDLE = { x: 64, y: 64 };

const paintGhost = (look: Look, game: GameController, ghost: Ghost, isCalm = false) =>
  paint(look, (brush) => look.drawGhost(brush, game, ghost, MIDDLE), isCalm);

const silhouetteOf = (pixels: Map<string, string>) => [...pixels.keys()].toSorted().join(' ');

function meanColour(pixels: Map<string, string>) {
  const channel = (at: number) =>
    [...pixels.values()].reduce((sum, colour) => sum + Number.parseInt(colour.slice(at, at + 2), 16), 0);
  return [1, 3, 5].map((at) => channel(at) / pixels.size);
}

/** The ticks on which a ghost's colour as a whole jumps, which is half a flash. */
function jumpsOf(
  look: Look,
  game: GameController,
  ghost: Ghost,
  isCalm: boolean,
  set: (left: number) => void,
) {
  const colours = range(300).map((tick) => {
    game.state.tick = tick;
    set(300 - tick);
    return meanColour(paintGhost(look, game, ghost, isCalm));
  });
  return range(299, 1).filter((tick) =>
    colours[tick]!.some((value, at) => Math.abs(value - colours[tick - 1]![at]!) > 25),
  );
}

function expectSafeFlashing(look: Look, game: GameController, ghost: Ghost, set: (left: number) => void) {
  const ticksInFastestSecond = 1.5 * TICKS_PER_SECOND;
  const jumps = jumpsOf(look, game, ghost, false, set);
  expect(jumps.length).toBeGreaterThan(1);
  for (const tick of jumps)
    expect(
      jumps.filter((other) => other >= tick && other < tick + ticksInFastestSecond).length,
    ).toBeLessThanOrEqual(6);
  // One lasting change is all the warning that is left.
  expect(jumpsOf(look, game, ghost, true, set).length).toBeLessThanOrEqual(1);
}

describe.each(games)('$id', ({ look, rules }) => {
  test('the ghost that catches Pacman overlaps him in that frame', () => {
    let deaths = 0;
    for (const seed of range(12, 1)) {
      const game = GameController.start(rules, seed);
      const { state } = game;
      const player = restlessPlayer(seed);
      while (!hasEnded(state) && state.tick < 10_000) {
        const caught = game.step(player(game)).find((event) => event.type === 'pacmanCaught');
        if (!caught) continue;
        deaths++;
        const ghost = state.ghosts[caught.ghost]!;
        const pacman = paint(look, (brush) => drawPacman(brush, game, state.pacman));
        const killer = paint(look, (brush) => {
          look.drawGhost(brush, game, ghost, ghost);
          // A creeper is already a blast.
          look.drawOver?.(brush, game, MIDDLE);
        });
        expect(
          [...killer.keys()].some((place) => pacman.has(place)),
          `seed ${seed}, tick ${state.tick}`,
        ).toBe(true);
      }
    }
    expect(deaths).toBeGreaterThan(5);
  });

  test('each kind of ghost has a silhouette of its own', () => {
    const { game, state } = scenario(rules, { level: Math.min(rules.lastLevel ?? 8, 8) });
    const kinds = new Map(state.ghosts.map((ghost) => [game.ghosts.configOf(ghost).kind, ghost]));
    const shapes = [...kinds.values()].map((ghost) => {
      state.tick = 8 * (16 - ghost.id);
      return silhouetteOf(paintGhost(look, game, { ...ghost, direction: 0 }, true));
    });
    expect(new Set(shapes).size).toBe(kinds.size);
  });

  test('badges tell deadly, edible, nearly deadly and harmless apart', () => {
    const { game, state, ghost } = scenario(rules);
    const badged = withBadges(look);
    const states = [
      ['strong', 0],
      ['weak', 300],
      ['weak', 30],
      ['reborn', 0],
    ] as const;
    const badges = states.map(([status, frightTicks]) => {
      ghost.status = status;
      state.frightTicks = frightTicks;
      const plain = paintGhost(look, game, ghost);
      const added = [...paintGhost(badged, game, ghost)].filter(
        ([place, colour]) => plain.get(place) !== colour,
      );
      return silhouetteOf(new Map(added));
    });
    expect(badges[0]).toBe('');
    expect(new Set(badges).size).toBe(states.length);
  });

  test('a weak ghost flashes at most three times a second at any speed, or not at all', () => {
    const { game, state, ghost } = scenario(rules);
    ghost.status = 'weak';
    expectSafeFlashing(look, game, ghost, (left) => (state.frightTicks = left));
  });

  test('in high contrast, white runs all round a ghost', () => {
    const { game, ghost } = scenario(rules);
    const pixels = paintGhost(inHighContrast(look), game, ghost);
    for (const [place, colour] of pixels) {
      const [x, y] = place.split(',').map(Number) as [number, number];
      const isEdge = [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`].some(
        (next) => !pixels.has(next),
      );
      if (isEdge) expect(colour, place).toBe('#ffffff');
    }
  });
});

describe('Pocket’s charger', () => {
  const charging = () => {
    const play = scenario(pocketRules, { ghosts: [{ kind: 'charger' }] });
    play.ghost.strategy = 'charge';
    return play;
  };

  test('flashes its warning slowly, or not at all', () => {
    const { game, ghost } = charging();
    expectSafeFlashing(pocketLook, game, ghost, (left) => (ghost.waitTicks = left));
  });

  test('wears a badge while it charges', () => {
    const { game, ghost } = charging();
    const sizeIn = (look: Look) => paintGhost(look, game, ghost).size;
    expect(sizeIn(withBadges(pocketLook))).toBeGreaterThan(sizeIn(pocketLook));
  });
});

describe.each([false, true])('with reduced motion %s', (isCalm) => {
  test('the camera pans across after a tunnel, or cuts', () => {
    const camera = new Camera({ width: 28, height: 31 }, 0, 11);
    camera.follow({ x: 0, y: 0 }, 0, !isCalm);
    camera.follow({ x: 27 * 16, y: 0 }, TICK_PARTS, !isCalm);
    expect(camera.x).toBe(isCalm ? 17 * 16 : 20);
  });
});
