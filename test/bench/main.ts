import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAMES } from '../../src/games/list.ts';
import { cpu } from './cpu.ts';
import { crowds } from './crowds.ts';
import { editor } from './editor.ts';
import { engine } from './engine.ts';
import { type Bench, describe, type Figure, isMet } from './figure.ts';
import { input } from './input.ts';
import { mazes } from './mazes.ts';
import { Phone } from './phone.ts';
import { replay, screens } from './screens.ts';
import { list } from './maze-list.ts';
import { slow } from './slow.ts';
import { start } from './start.ts';

// The engine comes first, before the autopilot has had it compiled for every shape of imagined game.
const BENCHMARKS = { engine, mazes, start, cpu, input, slow, screens, replay, list, editor, crowds };
type Name = keyof typeof BENCHMARKS;

function choose(kind: string, asked: string[], known: string[]) {
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown === undefined) return asked.length > 0 ? asked : known;
  console.error(`Unknown ${kind} "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { game: { type: 'string', multiple: true }, json: { type: 'boolean' } },
});
const names = choose('benchmark', positionals, Object.keys(BENCHMARKS)) as Name[];
const games = choose(
  'game',
  values.game ?? [],
  GAMES.map(({ id }) => id),
);
const say = values.json ? () => {} : console.log;

const phone = await Phone.start(process.env.POCKET_PAC_DIST ?? 'dist');
const machine = `${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}, Chromium ${phone.browser.version()}`;
const figures: (Figure & { benchmark: Name; isMet?: boolean })[] = [];
say(machine);
try {
  for (const benchmark of names) {
    say(`\n${benchmark}`);
    const report: Bench['report'] = (subject, measure, value, unit, target) => {
      const figure = { subject, measure, value, unit, target };
      figures.push({ benchmark, ...figure, isMet: isMet(figure) });
      say(describe(figure));
    };
    await BENCHMARKS[benchmark]({ phone, games, report });
  }
} finally {
  await phone.stop();
}
const targeted = figures.filter(({ target }) => target);
say(`\n${targeted.filter(isMet).length} of ${targeted.length} targets met.`);
if (values.json) console.log(JSON.stringify({ machine, figures }));
