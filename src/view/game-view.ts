import type { GameEvent } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import { type Ghost, type Point, seconds, TICK_PARTS } from '../engine/state.ts';
import { isBlinkOn, isDeadly, type Look } from '../games/look.ts';
import { type Direction, NO_DIRECTION, STEP_X, STEP_Y } from '../maze/direction.ts';
import { CELL } from '../maze/maze.ts';
import { Camera } from './camera.ts';
import type { Effects } from './effects/effects.ts';
import { MazeBuffer } from './maze-buffer.ts';
import { DEATH_FREEZE_TICKS, drawPacman, drawTurn } from './pacman-view.ts';
import { chooseScaling, type Display } from './scaling.ts';
import { ScreenBrush } from './screen-brush.ts';
import { Sprites } from './sprites.ts';
import type { Surface } from './surface.ts';
import { Tween } from './tween.ts';
import { YummyView } from './yummy-view.ts';

const TREAT_WARNING_TICKS = seconds(2);
const UNDRAWN_TICKS = 5;
/** How many cells beyond the view a ghost is marked. A game's own markers cover its own board. */
const MARKER_CELLS = { own: 20, plain: 6 } as const;

/** One level of one game on the screen. It is replaced whenever its cached pictures go out of date. */
export class GameView {
  readonly camera: Camera;
  readonly sprites: Sprites;
  readonly game: GameController;
  readonly look: Look;
  /** They are not in the first load, so they are given to the view once they have come. */
  effects: Effects | undefined;
  readonly #showsTurn: boolean;
  readonly #buffer: MazeBuffer;
  readonly #screen: Surface;
  #brush!: ScreenBrush;
  #prescale = 0;
  readonly #yummies: YummyView;
  readonly #pacman = new Tween();
  readonly #ghosts: Tween[];

  constructor(
    screen: Surface,
    game: GameController,
    look: Look,
    showsTurn: boolean,
    sprites = new Sprites(look.sheets),
  ) {
    this.#screen = screen;
    this.game = game;
    this.look = look;
    this.#showsTurn = showsTurn;
    this.sprites = sprites;
    this.#buffer = new MazeBuffer(game, look, sprites);
    this.camera = new Camera(game.maze, this.#buffer.margin, look.cellsInView);
    this.#ghosts = game.state.ghosts.map(() => new Tween());
    this.#yummies = new YummyView(game, this.camera);
  }

  /** Sizes the canvas for a display. Call it before the first `draw`. */
  fit(display: Display, mayFlash: boolean, mayMove: boolean): void {
    const { prescale, isSmoothed } = chooseScaling(this.camera.width, display, this.camera.follows);
    this.#screen.canvas.style.imageRendering = isSmoothed ? 'auto' : 'pixelated';
    if (prescale !== this.#prescale) {
      this.#brush = new ScreenBrush(this.#screen, this.#buffer, this.camera, this.sprites, prescale);
    }
    this.#prescale = prescale;
    this.#brush.mayFlash = mayFlash;
    this.#brush.mayMove = mayMove;
  }

  beforeTick(): void {
    const { pacman, ghosts } = this.game.state;
    this.#pacman.remember(pacman);
    for (let id = 0; id < ghosts.length; id++) this.#ghosts[id]!.remember(ghosts[id]!);
  }

  handleEvent(event: GameEvent): void {
    if (event.type === 'dotConsumed') this.#buffer.removeDot(event.cell);
    if ('cell' in event) this.#brush.markCellDirty(pointOf(this.game.maze, event.cell));
    this.effects?.handleEvent(event);
  }

  /** Redraws a cell whose food changed in a jump to another tick of this level. */
  redrawCell(cell: number): void {
    this.#buffer.release();
    this.#brush.markCellDirty(pointOf(this.game.maze, cell));
  }

  /**
   * Draws the running game's next frame. After one slow frame, Chromium shows every later one 17 or 33 ms late,
   * until a few pass unchanged. So the last ticks of Ready, when nobody moves, are not drawn.
   */
  animate(tickParts: number): void {
    const { state, rules } = this.game;
    if (state.phase !== 'ready' || state.phaseTicks < rules.ticks.ready - UNDRAWN_TICKS) this.draw(tickParts);
  }

  /** `tickParts` is this frame's time between the previous tick and the latest, from 0 to TICK_PARTS. */
  draw(tickParts = TICK_PARTS): void {
    const brush = this.#brush;
    const game = this.game;
    const look = this.look;
    const { state } = game;
    const { treat } = state;
    const pacman = this.#pacman.interpolate(game.maze, state.pacman, tickParts, this.#prescale);
    this.camera.follow(pacman, state.tick * TICK_PARTS + tickParts, brush.mayMove);
    this.#yummies.markDirtyIfChanged(brush);
    brush.restore();
    this.#yummies.draw(brush);
    look.drawUnder?.(brush, game);
    if (treat && (treat.ticksLeft > TREAT_WARNING_TICKS || isBlinkOn(brush, treat.ticksLeft))) {
      brush.draw(treat.kind, state.tick >> 4, treat);
    }
    // Under the actors, which nothing may hide.
    this.effects?.draw(brush, pacman);
    drawPacman(brush, game, pacman);
    if (this.#showsGhosts()) this.#drawGhosts(tickParts);
    if (this.#showsTurn) drawTurn(brush, state, pacman, look.symbolScale);
    look.drawOver?.(brush, game, pacman);
  }

  /** Frees its canvases, except the sprites that the next view keeps. */
  release(kept?: Sprites): void {
    if (!kept) this.sprites.release();
    this.#buffer.release();
  }

  #showsGhosts(): boolean {
    const { phase, phaseTicks } = this.game.state;
    if (phase === 'dying' && this.look.freezesOnDeath) return true;
    return phase === 'ready' || phase === 'playing' || phaseTicks < DEATH_FREEZE_TICKS;
  }

  #drawGhosts(tickParts: number): void {
    const game = this.game;
    const { ghosts } = game.state;
    for (let id = 0; id < ghosts.length; id++) {
      const at = this.#ghosts[id]!.interpolate(game.maze, ghosts[id]!, tickParts, this.#prescale);
      this.look.drawGhost(this.#brush, game, ghosts[id]!, at);
    }
    if (!this.camera.follows) return;
    // Deadly ghosts' markers are drawn last, so that they are on top.
    for (let id = 0; id < ghosts.length; id++) if (!isDeadly(ghosts[id]!)) this.#drawMarker(ghosts[id]!);
    for (let id = 0; id < ghosts.length; id++) if (isDeadly(ghosts[id]!)) this.#drawMarker(ghosts[id]!);
  }

  #drawMarker(ghost: Ghost): void {
    const at = this.#ghosts[ghost.id]!;
    if (!this.camera.isNear(at, MARKER_CELLS[this.look.drawMarker ? 'own' : 'plain'])) return;
    const side = this.camera.sideOf(at);
    if (side === NO_DIRECTION) return;
    this.camera.bringIntoView(at);
    if (this.look.drawMarker) this.look.drawMarker(this.#brush, this.game, ghost, at, side);
    else if (isDeadly(ghost)) this.#drawPlainMarker(at, side);
  }

  #drawPlainMarker({ x, y }: Point, side: Direction): void {
    const left = x + (CELL / 4) * (1 + STEP_X[side]);
    const top = y + (CELL / 4) * (1 + STEP_Y[side]);
    this.#brush.fill('#fff', left, top, 8, 8);
    this.#brush.fill('#e0102f', left + 1, top + 1, 6, 6);
  }
}
