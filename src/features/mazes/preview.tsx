import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { findProblems } from '../../maze/check-maze.ts';
import { countCells, DOT, YUMMY } from '../../maze/maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { Button } from '../../ui/button.tsx';
import { MazePreview } from './editor/maze-preview.tsx';
import { unpackMaze } from './maze-link.ts';
import { type Reading, readOrExplain } from './reading.ts';
import { TrialKeys } from './trial.tsx';

const PROBLEMS_SHOWN = 5;

export interface PreviewProps {
  app: App;
  onKeep: (sketch: Sketch, name: string) => void;
}

/** How a text was read, or why it could not be. */
export function Preview({ app, onKeep, reading }: PreviewProps & { reading: Reading | string }): VNode {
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
          {problems.length === 0 && <TrialKeys app={app} maze={maze} verb="Play" />}
          <Button label="Keep" icon="check" onPress={() => onKeep(sketch, name)} />
        </div>
        <div role="status">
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

export function LinkedMaze({ fragment, ...props }: PreviewProps & { fragment: string }): VNode {
  const [reading, setReading] = useState<Reading | string>();
  useLayoutEffect(() => {
    unpackMaze(fragment).then(
      (text) => setReading(readOrExplain(text)),
      (error: Error) => setReading(error.message),
    );
  }, []);
  return <div class="mazes">{reading && <Preview {...props} reading={reading} />}</div>;
}
