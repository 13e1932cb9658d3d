import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { buildMaze } from '../../maze/build-maze.ts';
import { type Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { writeKept } from '../../platform/storage/mazes.ts';
import { unsaved } from '../../platform/storage/records.ts';
import { Editor } from '../editor/editor.tsx';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { NameField } from './name-field.tsx';
import { ShareMaze } from './share-maze.tsx';
import { TrialKeys } from './trial.tsx';

interface Work {
  readonly name: string;
  readonly sketch: Sketch;
}

/** The editor with one kept maze in it. Every change is stored at once. */
export function Workbench({ flow, record, first }: { flow: Flow; record: string; first: Work }): VNode {
  const [{ name, sketch }, setWork] = useState(first);
  const [isSharing, setSharing] = useState(false);
  const change = (work: Work): void => {
    writeKept(record, { name: work.name, text: writeSketch(work.sketch) });
    setWork(work);
  };
  return (
    <div class="mazes workbench">
      <NameField name={name} onName={(next) => change({ name: next, sketch })} />
      <div class="maze-keys">
        <TrialKeys flow={flow} maze={buildMaze(sketch).maze} verb="Try" />
        <Button
          label={isSharing ? 'Edit' : 'Share'}
          icon={isSharing ? 'pencil' : 'share'}
          onPress={() => setSharing(!isSharing)}
        />
      </div>
      {unsaved.has(record) && <p class="trouble">Not saved on this device. Share it to keep it.</p>}
      {isSharing && <ShareMaze flow={flow} name={name} text={writeSketch(sketch, name)} />}
      {/* Hidden, not removed, so that it keeps its undo steps. */}
      <div class="desk" hidden={isSharing}>
        <Editor first={first.sketch} onChange={(next) => change({ name, sketch: next })} />
      </div>
    </div>
  );
}
