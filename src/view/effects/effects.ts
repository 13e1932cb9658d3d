import { eventName, type GameEvent } from '../../engine/events.ts';
import type { GameController } from '../../engine/game-controller.ts';
import { type Point, seconds } from '../../engine/state.ts';
import type { Brush, Look } from '../../games/look.ts';
import { UP } from '../../maze/direction.ts';
import { CELL } from '../../maze/maze.ts';
import { randomBelow } from '../../maze/random.ts';
import type { Camera } from '../camera.ts';
import { fitToMaze } from '../plain-walls.ts';
import { type Burst, BURST_TICKS, drawBurst } from './bursts.ts';
import { LastDots } from './last-dots.ts';
import { BITS_PER_CHAIN, FIREWORKS, MOMENTS } from './moments.ts';
import { NearMisses } from './near-misses.ts';
import { drawPopup, gapFor, pointsStyle, type Popup, POPUP_TICKS } from './popups.ts';
import { Trail } from './trail.ts';
import { drawWave, type Wave, WAVE_TICKS } from './wave.ts';

const SPRITE_TICKS = seconds(0.5);
/** Between two waves or two shakes. At the highest game speed that makes three a second. */
const LEAST_GAP_TICKS = 30;
/** A crowd of ghosts could set off any number at once. */
const MOST_SHOWING = 16;

/** What the effects need of the page. */
export interface Stage {
  isLowQuality(): boolean;
  shake(pixels: number): void;
}

/** Something that is drawn for so many ticks. */
interface Showing {
  readonly since: number;
  readonly ticks: number;
  draw(brush: Brush, age: number): void;
}

/** All that is drawn for show. It has its own random numbers, and never changes the game. */
export class Effects {
  readonly #game: GameController;
  readonly #look: Look;
  readonly #camera: Camera;
  readonly #stage: Stage;
  readonly #scale: number;
  readonly #trailColour: string;
  readonly #showing: Showing[] = [];
  readonly #lastDots = new LastDots();
  readonly #nearMisses = new NearMisses();
  readonly #trail = new Trail();
  readonly #dice = { random: 1 };
  #lastWave = -LEAST_GAP_TICKS;
  #lastShake = -LEAST_GAP_TICKS;

  constructor(game: GameController, look: Look, camera: Camera, stage: Stage) {
    this.#game = game;
    this.#look = look;
    this.#camera = camera;
    this.#stage = stage;
    this.#scale = look.symbolScale ?? 1;
    this.#trailColour = `${look.palette.fright}a0`;
  }

  handleEvent(event: GameEvent): void {
    if (event.type === 'dotConsumed') return;
    const { pacman, ghostsEaten } = this.#game.state;
    const name = eventName(event);
    const { x, y } = 'x' in event ? event : pacman;
    const sprite = this.#look.effects.sprites?.[name];
    const chain = event.type === 'ghostEaten' ? Math.max(ghostsEaten, 1) : 1;
    if (sprite)
      this.#show(SPRITE_TICKS, (brush, age) => brush.drawProgress(sprite, age / SPRITE_TICKS, { x, y }));
    this.#showMoment(name, { x, y }, BITS_PER_CHAIN * Math.min(chain - 1, 4));
    if ('points' in event && event.points > 0)
      this.#showPopup({ x, y }, pointsStyle(event.points, chain, this.#scale));
    if (event.type === 'levelCleared') this.#showFireworks();
  }

  /** The engine does not know the best score, so the app tells of this. */
  celebrateBest(): void {
    const { x, y } = this.#game.state.pacman;
    this.#showMoment('newBest', { x, y });
    this.#showPopup({ x, y }, { sprite: 'best', frames: [0], scale: this.#scale + 1 });
  }

  draw(brush: Brush, pacmanAt: Point): void {
    const game = this.#game;
    const { state } = game;
    const showing = this.#showing;
    this.#lastDots.draw(brush, game, this.#camera);
    if (brush.mayMove && !this.#stage.isLowQuality()) this.#trail.draw(brush, state, this.#trailColour);
    if (this.#nearMisses.hasEscaped(game)) this.#showMoment('nearMiss', state.pacman);
    let kept = 0;
    for (let at = 0; at < showing.length; at++) {
      const each = showing[at]!;
      const age = state.tick - each.since;
      // One from the future is left over from before a rewind.
      if (age < 0 || age >= each.ticks) continue;
      each.draw(brush, age);
      showing[kept++] = each;
    }
    if (kept < showing.length) showing.length = kept;
    if (this.#look.effects.hasHalo && (state.phase === 'playing' || state.phase === 'ready'))
      brush.draw('halo', 0, pacmanAt);
  }

  #show(ticks: number, draw: Showing['draw']): void {
    if (this.#showing.push({ since: this.#game.state.tick, ticks, draw }) > MOST_SHOWING)
      this.#showing.shift();
  }

  #showMoment(name: string, at: Point, moreBits = 0): void {
    const moment = MOMENTS[name];
    if (!moment) return;
    const { tick } = this.#game.state;
    const { effects, palette } = this.#look;
    if (moment.wave && Math.abs(tick - this.#lastWave) >= LEAST_GAP_TICKS)
      this.#showWave(at, moment.wave === 'fright' ? palette.fright : (effects.triumph ?? palette.accent));
    if (moment.shake && effects.shake && Math.abs(tick - this.#lastShake) >= LEAST_GAP_TICKS) {
      this.#lastShake = tick;
      this.#stage.shake(moment.shake * effects.shake);
    }
    this.#showBurst(at, moment.sprite ?? effects.bits, moment.bits + moreBits, moment.reach, moment.delay);
  }

  #showBurst({ x, y }: Point, sprite: string, all: number, reach: number, delay = 0): void {
    const bits = this.#stage.isLowQuality() ? Math.ceil(all / 3) : all;
    const burst: Burst = { x, y, sprite, bits, reach, turn: randomBelow(this.#dice, 7) };
    const { gravity = 0 } = this.#look.effects;
    this.#show(delay + BURST_TICKS, (brush, age) => {
      if (age >= delay && brush.mayMove) drawBurst(brush, burst, age - delay, gravity, this.#scale);
    });
  }

  #showFireworks(): void {
    const { x, y, width, height } = this.#camera;
    const within = (start: number, size: number): number =>
      Math.round(start) + CELL + randomBelow(this.#dice, Math.max(size - 3 * CELL, 1));
    for (let at = 1; at <= FIREWORKS.count; at++) {
      const place = { x: within(x, width), y: within(y, height) };
      this.#showBurst(
        place,
        this.#look.effects.bits,
        FIREWORKS.bits,
        FIREWORKS.reach,
        at * FIREWORKS.gapTicks,
      );
    }
  }

  #showWave({ x, y }: Point, colour: string): void {
    if (this.#stage.isLowQuality()) return;
    const { maze, state } = this.#game;
    const walls = fitToMaze(this.#look, maze, state.level).walls(state.level);
    const clearance = 'clearance' in walls ? walls.clearance : CELL / 2 + 1;
    const wave: Wave = { x, y, colour };
    this.#lastWave = state.tick;
    this.#show(WAVE_TICKS, (brush, age) => {
      if (brush.mayFlash && brush.mayMove) drawWave(brush, wave, age, maze, this.#camera, clearance);
    });
  }

  /** It goes above its spot, unless there is no room or Pacman is heading that way. */
  #showPopup(at: Point, style: Pick<Popup, 'sprite' | 'frames' | 'scale'>): void {
    const camera = this.#camera;
    const gap = gapFor(style.scale, this.#scale);
    const hasRoomBelow = at.y + CELL + gap < camera.y + camera.height;
    const goesBelow = at.y - gap < camera.y || (this.#game.state.pacman.direction === UP && hasRoomBelow);
    const popup: Popup = { ...at, ...style, side: goesBelow ? 1 : -1 };
    this.#show(POPUP_TICKS, (brush, age) => drawPopup(brush, popup, age, camera, this.#scale));
  }
}
