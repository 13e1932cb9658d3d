import { NO_DIRECTION } from '../maze/direction.ts';
import { CELL, countCells, FOOD, type Maze } from '../maze/maze.ts';
import { type ExitMaps, exitMapsOf } from '../maze/exit-maps.ts';
import type { GameEvent } from './events.ts';
import { GhostsManager } from './ghosts-manager.ts';
import type { TickInput } from './input.ts';
import { pointOf } from './movement.ts';
import { createPacman, PacmanManager } from './pacman-manager.ts';
import type { Level, Rules } from './rules.ts';
import type { GameState, Ghost, OwnState, Phase, Point } from './state.ts';
import { TreatManager } from './treat-manager.ts';

const NO_EVENTS: readonly GameEvent[] = [];

/** One game from its first tick to its last: ready, playing, dying, cleared, won, over. */
export class GameController<Own extends OwnState = OwnState> {
  readonly rules: Rules<Own>;
  readonly pacman = new PacmanManager(this);
  readonly ghosts = new GhostsManager(this);
  readonly treats = new TreatManager(this);
  state: GameState<Own>;

  // These four follow from the rules and the level's number.
  maze!: Maze;
  exitMaps!: ExitMaps;
  level!: Level;
  /** The rules' touch distance, capped so that nothing is touched through a thin wall. */
  touchDistance!: number;

  /** Called with the cell that a strategy aims at. Practice sets it on a copy to show the targets. */
  declare onAim?: (column: number, row: number) => void;

  #events = NO_EVENTS;

  static start<Own extends OwnState>(
    rules: Rules<Own>,
    seed: number,
    level = 1,
    day = 0,
  ): GameController<Own> {
    const maze = rules.maze(level, day);
    const game = new GameController(rules, {
      phase: 'ready',
      phaseTicks: 0,
      tick: 0,
      random: seed | 0,
      ...(rules.isDaily && { day }),
      score: 0,
      lives: rules.lives,
      level,
      cells: maze.cells,
      foodLeft: 0,
      frightTicks: 0,
      ghostsEaten: 0,
      holdTicks: 0,
      pacman: createPacman(pointOf(maze, maze.pacmanStart)),
      ghosts: [],
      treat: null,
      stats: { playTicks: 0, ghosts: 0, mostGhosts: 0 },
      own: { ...rules.own },
    });
    game.#beginLevel();
    return game;
  }

  /** Takes `state` without copying it, and changes it in play. */
  constructor(rules: Rules<Own>, state: GameState<Own>) {
    this.rules = rules;
    this.state = state;
    this.#lookUpLevel();
  }

  /** Jumps to another state of the same game. */
  load(state: GameState<Own>): void {
    this.state = state;
    this.#lookUpLevel();
  }

  /** Whether actors may move now. */
  get isLive(): boolean {
    return this.state.phase === 'playing' && this.state.holdTicks === 0;
  }

  /** Advances one tick and reports what happened in it. */
  step(input: TickInput): readonly GameEvent[] {
    const { state } = this;
    const { ticks } = this.rules;
    this.#events = NO_EVENTS;
    state.tick++;
    if (input.direction !== NO_DIRECTION) this.pacman.request(input.direction);
    if (state.holdTicks > 0) {
      state.holdTicks--;
      return this.#events;
    }
    state.phaseTicks++;
    switch (state.phase) {
      case 'playing':
        this.#play(input);
        break;
      case 'ready':
        if (state.phaseTicks >= ticks.ready) this.#enter('playing', { type: 'playBegan' });
        break;
      case 'dying':
        if (state.phaseTicks >= ticks.dying) this.#loseLife();
        break;
      case 'cleared':
        this.rules.onClearedTick?.(this);
        if (state.phaseTicks >= (this.level.clearedTicks ?? ticks.cleared)) this.#nextLevel();
        break;
      case 'won':
      case 'over':
        break;
    }
    return this.#events;
  }

  emit(event: GameEvent): void {
    this.#events = [...this.#events, event];
    this.rules.onEvent?.(this, event);
  }

  /** Emits an event of this game's own rules. */
  cue(name: string, { x, y }: Point = this.state.pacman): void {
    this.emit({ type: 'cue', name, x, y });
  }

  catchPacman(by: Ghost): void {
    const { x, y } = this.state.pacman;
    this.#enter('dying', { type: 'pacmanCaught', ghost: by.id, x, y });
  }

  clearLevel(): void {
    this.#enter('cleared', { type: 'levelCleared' });
  }

  #play(input: TickInput): void {
    this.state.stats.playTicks++;
    this.rules.onTick?.(this, input);
    this.treats.update();
    this.pacman.update();
    this.ghosts.update();
  }

  #enter(phase: Phase, event: GameEvent): void {
    this.state.phase = phase;
    this.state.phaseTicks = 0;
    this.emit(event);
  }

  #lookUpLevel(): void {
    this.maze = this.rules.maze(this.state.level, this.state.day);
    this.exitMaps = exitMapsOf(this.maze);
    this.level = this.rules.level(this.state.level, this.maze);
    this.touchDistance = Math.min(
      this.rules.touchDistance,
      this.maze.walls === 'lines' ? CELL - 1 : Infinity,
    );
  }

  #nextLevel(): void {
    if (this.state.level >= (this.rules.lastLevel ?? Infinity))
      return this.#enter('won', { type: 'gameWon' });
    this.state.level++;
    this.#lookUpLevel();
    this.#beginLevel();
  }

  #beginLevel(): void {
    this.state.cells = this.maze.cells.slice();
    this.state.foodLeft = countCells(this.maze.cells, this.rules.mustEat ?? FOOD);
    this.emit({ type: 'levelBegan' });
    this.#placeActors();
  }

  #loseLife(): void {
    if (--this.state.lives > 0) this.#placeActors();
    else this.#enter('over', { type: 'gameOver' });
  }

  #placeActors(): void {
    const { state } = this;
    state.frightTicks = 0;
    state.treat = null;
    state.pacman = createPacman(this.level.pacmanStart ?? pointOf(this.maze, this.maze.pacmanStart));
    this.ghosts.placeAll();
    this.#enter('ready', { type: 'actorsPlaced' });
  }
}
