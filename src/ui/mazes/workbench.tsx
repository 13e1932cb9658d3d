import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { buildMaze } from '../../maze/build-maze.ts';
import { type Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { changeKept, type KeptMaze } from '../../platform/storage/mazes.ts';
import { Editor } from '../editor/editor.tsx';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { NameField } from './name-field.tsx';
import { tidyName } from './reading.ts';
import { ShareMaze } from './share-maze.tsx';
import { TrialKeys } from './trial.tsx';

interface WorkbenchProps {
  flow: Flow;
  record: string;
  kept: KeptMaze;
  /** As read from the kept text. */
  sketch: Sketch;
}

/** The editor with one kept maze in it. Every change is stored at once. */
export function Workbench({ flow, record, kept, sketch }: WorkbenchProps): VNode {
  const [isSharing, setSharing] = useState(false);
  const name = tidyName(kept.name);
  return (
    <div class="mazes workbench">
      <NameField name={name} onName={(next) => changeKept(record, kept, { name: next })} />
      <div class="maze-keys">
        <TrialKeys flow={flow} maze={buildMaze(sketch).maze} verb="Try" />
        <Button
          label={isSharing ? 'Edit' : 'Share'}
          icon={isSharing ? 'pencil' : 'share'}
          onPress={() => setSharing(!isSharing)}
        />
      </div>
      {isSharing && <ShareMaze flow={flow} name={name} text={writeSketch(sketch, name)} />}
      {/* Hidden, not removed, so that it keeps its undo steps. */}
      <div class="desk" hidden={isSharing}>
        <Editor sketch={sketch} onChange={(next) => changeKept(record, kept, { text: writeSketch(next) })} />
      </div>
    </div>
  );
}
