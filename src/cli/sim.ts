import { parseArgs } from 'node:util';
import { type GameResult, PLAYERS, playOut, type Skill } from '../autopilot/play-out.ts';
import { formatTime } from '../engine/format-time.ts';
import type { Rules } from '../engine/rules.ts';
import { seconds } from '../engine/state.ts';
import { findGame, GAMES } from '../games/list.ts';
import type { Maze } from '../maze/maze.ts';
import { isGuessed } from '../maze/read-grid.ts';
import { displayName, READING_OPTIONS, type ReadingChoices, readMazeFile } from './maze-file.ts';
import { today } from '../platform/calendar.ts';
import { parseDay, parseSeed, parseWhole } from './options.ts';
import { Progress } from './progress.ts';
import { print } from './print.ts';

/** Every run is kept until the last has ended. */
const MOST_RUNS = 1_000_000;
/** Of a game with no last level. */
const HIGHEST_LEVEL = 9999;

const OPTIONS = {
  game: { type: 'string', default: GAMES[0].id },
  seed: { type: 'string', default: '1' },
  runs: { type: 'string', default: '1' },
  minutes: { type: 'string', default: '30' },
  skill: { type: 'string', default: 'expert' },
  level: { type: 'string', default: '1' },
  day: { type: 'string' },
  maze: { type: 'string' },
  ...READING_OPTIONS,
  json: { type: 'boolean' },
} as const;

/** Lets the autopilot play a game with no browser, and prints how each run went. */
export async function sim(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const firstSeed = parseSeed(values.seed);
  const count = parseWhole('--runs', values.runs, 1, MOST_RUNS);
  const mostTicks = parseMinutes(values.minutes);
  const day = values.day === undefined ? today() : parseDay(values.day);
  const skill = parseSkill(values.skill);
  const rules = await loadRules(values.game, values.maze, values);
  const level = parseWhole('--level', values.level, 1, rules.lastLevel ?? HIGHEST_LEVEL);

  const began = performance.now();
  const progress = new Progress();
  const runs = Array.from({ length: count }, (_, run) =>
    playOut(rules, firstSeed + run, mostTicks, {
      skill,
      level,
      day,
      onMinute: (tick) => progress.report(`Run ${run + 1} of ${count}, ${formatTime(tick)} played`),
    }),
  );
  progress.finish();
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  const ticksPerSecond = Math.round((ticks * 1000) / (performance.now() - began));
  print(values.json ? JSON.stringify({ runs, ticksPerSecond }) : formatTable(runs, ticksPerSecond));
}

function parseSkill(text: string): Skill {
  if (Object.hasOwn(PLAYERS, text)) return text as Skill;
  throw new Error(`Unknown skill "${text}". Choose from: ${Object.keys(PLAYERS).join(', ')}.`);
}

/** Returns ticks. */
function parseMinutes(text: string): number {
  const minutes = Number(text);
  if (Number.isFinite(minutes) && minutes > 0) return seconds(minutes * 60);
  throw new Error(`--minutes must be a number above 0, not "${text}".`);
}

async function loadRules(id: string, mazeFile: string | undefined, choices: ReadingChoices): Promise<Rules> {
  const listing = findGame(id);
  if (!listing)
    throw new Error(`Unknown game "${id}". Choose from: ${GAMES.map((game) => game.id).join(', ')}.`);
  const { rules } = (await listing.load()).game;
  if (mazeFile === undefined) return rules;
  const maze = await loadMaze(mazeFile, choices);
  return { ...rules, maze: () => maze };
}

async function loadMaze(file: string, choices: ReadingChoices): Promise<Maze> {
  try {
    const read = await readMazeFile(file, choices);
    const { maze, problems, notes } = read;
    if (problems[0]) throw new Error(problems[0].message);
    for (const note of notes) console.error(`Note: ${note}`);
    if (isGuessed(read)) console.error('Note: The legend is a guess. pocket-pac check shows it.');
    return maze;
  } catch (cause) {
    throw new Error(`Cannot play ${displayName(file)}: ${(cause as Error).message}`, { cause });
  }
}

function formatTable(runs: readonly GameResult[], ticksPerSecond: number): string {
  const rows = [
    ['seed', 'score', 'level', 'time', 'outcome'],
    ...runs.map(({ seed, score, level, ticks, outcome }) => [seed, score, level, formatTime(ticks), outcome]),
  ];
  const score = median(runs.map((run) => run.score));
  const level = median(runs.map((run) => run.level));
  return [
    ...rows.map((row) => row.map((cell) => String(cell).padStart(10)).join('')),
    `Median score ${score}, median level ${level}; ${ticksPerSecond} ticks a second.`,
  ].join('\n');
}

function median(numbers: number[]): number {
  numbers.sort((one, other) => one - other);
  return (numbers[(numbers.length - 1) >> 1]! + numbers[numbers.length >> 1]!) / 2;
}
