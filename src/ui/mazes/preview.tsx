import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { findProblems } from '../../maze/check-maze.ts';
import { countCells, DOT, YUMMY } from '../../maze/maze.ts';
import { checkLength } from '../../maze/read-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { MazePreview } from '../editor/editor.tsx';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { unpackMaze } from './maze-link.ts';
import { type Reading, readOrExplain } from './reading.ts';
import { TrialKeys } from './trial.tsx';

const PROBLEMS_SHOWN = 5;

interface Props {
  flow: Flow;
  onKeep: (sketch: Sketch, name: string) => void;
}

/** How a text was read, or why it could not be. */
function Preview({ flow, onKeep, reading }: Props & { reading: Reading | string }): VNode {
  if (typeof reading === 'string')
    return (
      <p class="trouble" role="alert">
        {reading}
      </p>
    );
  const { maze, sketch, name, form, notes } = reading;
  const problems = findProblems(maze).map(({ message }) => message);
  const untold = problems.splice(PROBLEMS_SHOWN).length;
  return (
    <div class="preview">
      <MazePreview sketch={sketch} />
      <div>
        <h2>{name}</h2>
        <div class="maze-keys">
          {problems.length === 0 && <TrialKeys flow={flow} maze={maze} verb="Play" />}
          <Button label="Keep" icon="check" onPress={() => onKeep(sketch, name)} />
        </div>
        <div role="status">
          <p>
            Form: {form}. Size: {maze.width}×{maze.height}.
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
          {problems.length > 0 && (
            <p class="trouble">
              {problems.join('\n')}
              {untold > 0 && `\nAnd ${untold} more.`}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

export function LinkedMaze({ fragment, ...props }: Props & { fragment: string }): VNode {
  const [reading, setReading] = useState<Reading | string>();
  useLayoutEffect(() => {
    unpackMaze(fragment).then(
      (text) => setReading(readOrExplain(text)),
      (error: Error) => setReading(error.message),
    );
  }, []);
  return <div class="mazes">{reading && <Preview {...props} reading={reading} />}</div>;
}

interface Offer {
  readonly text: string;
  readonly name?: string;
  /** Why the file was not read. */
  readonly refusal?: string;
}

/** The latest, which has to outlast a trial. */
let lastOffer: Offer = { text: '' };

async function readFile(file: File): Promise<Offer> {
  try {
    checkLength(file.size);
    return { text: await file.text(), name: file.name.replace(/\.\w+$/, '') };
  } catch (error) {
    return {
      text: '',
      refusal: error instanceof DOMException ? 'That file could not be read.' : (error as Error).message,
    };
  }
}

export function ImportMaze({ first = lastOffer, ...props }: Props & { first?: Offer }): VNode {
  const [offer, setOffer] = useState(first);
  const picker = useRef<HTMLInputElement>(null);
  const { text, name, refusal } = (lastOffer = offer);
  const reading = useMemo(() => refusal ?? (text && readOrExplain(text, name)), [offer]);
  const take = (file: File | undefined): void => void (file && readFile(file).then(setOffer));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      const { files } = event.dataTransfer!;
      if (files[0]) take(files[0]);
      else setOffer({ text: event.dataTransfer!.getData('text') });
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener('drop', onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="mazes">
      <textarea
        class="field"
        aria-label="The maze as text"
        placeholder="Paste or drop a maze."
        rows={4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setOffer({ text: currentTarget.value })}
      />
      <Button label="Choose a file" icon="install" onPress={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          // Else picking the same file again would not count as a change.
          currentTarget.value = '';
        }}
      />
      {reading && <Preview {...props} reading={reading} />}
    </div>
  );
}
