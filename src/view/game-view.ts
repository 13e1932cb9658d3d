import type { GameEvent } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import { seconds } from '../engine/state.ts';
import { blinks, type Look } from '../games/look.ts';
import { CanvasBrush } from './canvas-brush.ts';
import { Effects } from './effects.ts';
import { MazeBuffer } from './maze-buffer.ts';
import { drawPacman, SHOCK_TICKS } from './pacman-view.ts';
import { chooseScaling, type Display } from './scaling.ts';
import { Sprites } from './sprites.ts';
import { release, type Surface } from './surface.ts';
import { Tween } from './tween.ts';
import { YummyView } from './yummy-view.ts';

const TREAT_WARNING_TICKS = seconds(2);

/** One level of one game on the screen. A new one is made whenever its pixels can no longer be trusted. */
export class GameView {
  /** The picture's width over its height. */
  readonly aspect: number;
  readonly #game: GameController;
  readonly #look: Look;
  readonly #showsTurn: boolean;
  readonly #sprites: Sprites;
  readonly #buffer: MazeBuffer;
  readonly #screen: Surface;
  #brush!: CanvasBrush;
  #prescale = 0;
  readonly #effects = new Effects();
  readonly #yummies: YummyView;
  readonly #pacman = new Tween();
  readonly #ghosts: Tween[];

  constructor(screen: Surface, game: GameController, look: Look, showsTurn: boolean) {
    this.#screen = screen;
    this.#game = game;
    this.#look = look;
    this.#showsTurn = showsTurn;
    this.#sprites = new Sprites(look.sheets);
    this.#buffer = new MazeBuffer(game, look, this.#sprites);
    this.#ghosts = game.state.ghosts.map(() => new Tween());
    this.#yummies = new YummyView(game);
    const { width, height } = this.#buffer.surface.canvas;
    this.aspect = width / height;
  }

  /** Sizes the canvas for a display. Call it before the first `draw`. */
  fit(display: Display, mayFlash: boolean): void {
    const { prescale, isSmoothed } = chooseScaling(this.#buffer.surface.canvas.width, display);
    this.#screen.canvas.style.imageRendering = isSmoothed ? 'auto' : 'pixelated';
    if (prescale !== this.#prescale)
      this.#brush = new CanvasBrush(this.#screen, this.#buffer, this.#sprites, prescale);
    this.#prescale = prescale;
    this.#brush.mayFlash = mayFlash;
  }

  beforeTick(): void {
    const { pacman, ghosts } = this.#game.state;
    this.#pacman.remember(pacman);
    for (const ghost of ghosts) this.#ghosts[ghost.id]!.remember(ghost);
  }

  notice(event: GameEvent): void {
    if (event.type === 'dotConsumed') this.#buffer.removeDot(event.cell);
    if ('cell' in event) this.#brush.coverCell(pointOf(this.#game.maze, event.cell));
    else this.#effects.notice(event, this.#game, this.#look);
  }

  /** `share` is how far this frame lies between the tick before and the latest. */
  draw(share: number): void {
    const brush = this.#brush;
    const game = this.#game;
    const { state, maze } = game;
    const { phase, treat } = state;
    this.#yummies.expire(brush);
    brush.restore();
    this.#yummies.draw(brush);
    if (treat && (treat.ticksLeft > TREAT_WARNING_TICKS || blinks(brush, treat.ticksLeft))) {
      brush.draw(treat.kind, state.tick >> 4, treat);
    }
    drawPacman(brush, game, this.#pacman.towards(maze, state.pacman, share), this.#showsTurn);
    if (phase === 'ready' || phase === 'playing' || state.phaseTicks < SHOCK_TICKS) {
      for (const ghost of state.ghosts) {
        this.#look.drawGhost(brush, game, ghost, this.#ghosts[ghost.id]!.towards(maze, ghost, share));
      }
    }
    this.#effects.draw(brush, game);
  }

  release(): void {
    this.#sprites.release();
    release(this.#buffer.surface);
  }
}
