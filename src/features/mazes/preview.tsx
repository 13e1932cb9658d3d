import { atom, type WritableAtom } from 'nanostores';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import type { Legend } from '../../maze/legend/legend.ts';
import { countCells, DOT, YUMMY } from '../../maze/maze.ts';
import { isGuessed } from '../../maze/read-grid.ts';
import { findMazes, type MazeReader } from '../../maze/read-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { Button } from '../../ui/button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { MazePreview } from './editor/maze-preview.tsx';
import { lasting } from './lasting.ts';
import { LegendKeys } from './legend-keys.tsx';
import { unpackMaze } from './maze-link.ts';
import { orWhyNot, type Reading, readWith, tidyName } from './reading.ts';
import { TrialKeys } from './trial.tsx';

const PROBLEMS_SHOWN = 5;

export interface PreviewProps {
  app: App;
  /** What the player chooses is kept for as long as this lasts. */
  owner: object;
  onKeep: (sketch: Sketch, name: string, rules?: string) => void;
}

export interface MazeText {
  readonly text: string;
  /** Used if the text has no title. */
  readonly name?: string | undefined;
  readonly rules?: string | undefined;
  /** Whether this app wrote it, so that it has no legend to correct. */
  readonly isOurs?: boolean;
}

interface Choices {
  /** Which of the text's mazes. */
  readonly at: number;
  /** Whether numbers are tiles even if they could be wall bits. */
  readonly areTiles: boolean;
  readonly corrections: Legend;
  readonly rules: string | undefined;
}

const UNAIDED = { areTiles: false, corrections: new Map() } as const;
const choicesOf = lasting<WritableAtom<Choices>>();

export const Trouble = ({ text }: { text: string }): VNode => (
  <p class="trouble" role="alert">
    {text}
  </p>
);

/** How a text was read, or why it could not be. */
export function Preview(props: PreviewProps & MazeText): VNode {
  const readers = useMemo(() => orWhyNot(() => findMazes(props.text, props.isOurs)), [props.text]);
  return typeof readers === 'string' ? <Trouble text={readers} /> : <Mazes {...props} readers={readers} />;
}

function Mazes({
  app,
  owner,
  onKeep,
  readers,
  ...source
}: PreviewProps & MazeText & { readers: MazeReader[] }): VNode {
  const choices = choicesOf(owner, () => atom<Choices>({ ...UNAIDED, at: 0, rules: source.rules }));
  const { at, areTiles, corrections, rules } = useStore(choices);
  const choose = (changes: Partial<Choices>): void => choices.set({ ...choices.get(), ...changes });
  const reader = readers[at]!;
  const unaided = useMemo(() => readWith(reader, areTiles ? new Map() : undefined), [reader, areTiles]);
  const legend = typeof unaided === 'string' ? [] : unaided.legend;
  // All the other symbols are given too, so that a tap changes only the one.
  const reading = useMemo(() => {
    const marks = legend.map(({ symbol, mark }) => [symbol, mark] as const);
    return corrections.size > 0 ? readWith(reader, new Map([...marks, ...corrections])) : unaided;
  }, [unaided, corrections]);
  const turn = (step: number): void =>
    choose({ ...UNAIDED, at: (at + step + readers.length) % readers.length });
  const read = typeof reading === 'string' ? undefined : reading;
  const name = tidyName(read?.name ?? source.name);
  const problem = read ? read.problems[0] : (reading as string);
  const isByteArray = typeof unaided !== 'string' && legend.length === 0;
  return (
    <div class="preview">
      <div class="verdict">
        {problem ? <Trouble text={problem} /> : <h2>{name}</h2>}
        {!problem && (
          <p>{isGuessed({ legend }) ? 'Ready to play, by a guess at its symbols.' : 'Ready to play.'}</p>
        )}
      </div>
      {readers.length > 1 && (
        <div class="maze-turner">
          <Button label="Previous maze" icon="left" look="round" repeats onPress={() => turn(-1)} />
          <p aria-live="polite">
            Maze {at + 1} of {readers.length}
          </p>
          <Button label="Next maze" icon="right" look="round" repeats onPress={() => turn(1)} />
        </div>
      )}
      {typeof unaided !== 'string' && (
        <div class="maze-picture">{read && <MazePreview sketch={read.sketch} />}</div>
      )}
      <div class="maze-keys">
        {read && !problem && (
          <TrialKeys
            app={app}
            maze={read.maze}
            verb="Play"
            rules={rules}
            onRules={(id) => choose({ rules: id })}
          />
        )}
        {read && <Button label="Keep" icon="check" onPress={() => onKeep(read.sketch, name, rules)} />}
      </div>
      {!source.isOurs && legend.length > 0 && (
        <LegendKeys
          legend={legend}
          corrections={corrections}
          onCorrect={(next) => choose({ corrections: next })}
        />
      )}
      {read && <Details reading={read} />}
      {(isByteArray || areTiles) && (
        <Button
          label="The numbers are tiles"
          icon="stop"
          isOn={areTiles}
          onPress={() => choose({ ...UNAIDED, areTiles: !areTiles })}
        />
      )}
    </div>
  );
}

function Details({ reading: { maze, form, notes, problems } }: { reading: Reading }): VNode {
  const untold = problems.length - PROBLEMS_SHOWN;
  return (
    <div class="details" role="status">
      <p>
        Read as a {form}, {maze.width}×{maze.height}.
      </p>
      <p>
        Dots: {countCells(maze.cells, DOT)}. Yummies: {countCells(maze.cells, YUMMY)}. Ghosts:{' '}
        {maze.ghostStarts.length}.
      </p>
      {notes.map((note) => (
        <p key={note} class="bright">
          {note}
        </p>
      ))}
      {problems.length > 1 && (
        <p class="trouble">
          {problems.slice(1, PROBLEMS_SHOWN).join('\n')}
          {untold > 0 && `\nAnd ${untold} more.`}
        </p>
      )}
    </div>
  );
}

export function LinkedMaze({ fragment, ...props }: PreviewProps & { fragment: string }): VNode {
  const [text, setText] = useState<string | Error>();
  useLayoutEffect(() => void unpackMaze(fragment).then(setText, setText), []);
  return (
    <div class="mazes">
      {text instanceof Error ? (
        <Trouble text={text.message} />
      ) : (
        text !== undefined && <Preview {...props} text={text} isOurs />
      )}
    </div>
  );
}
