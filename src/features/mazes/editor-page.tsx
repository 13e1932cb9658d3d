import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { buildMaze } from '../../maze/build-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { Button } from '../../ui/button.tsx';
import { EditorModel } from './editor/editor-model.ts';
import { Editor } from './editor/editor.tsx';
import { lasting } from './lasting.ts';
import { NameField } from './name-field.tsx';
import { tidyName } from './reading.ts';
import { changeKept, type KeptMaze } from './records.ts';
import { ShareMaze } from './share-maze.tsx';
import { TrialKeys } from './trial.tsx';

interface EditorPageProps {
  app: App;
  /** The editor keeps its undo steps, zoom and tool for as long as this lasts. */
  owner: object;
  record: string;
  kept: KeptMaze;
  /** As read from the kept text. */
  sketch: Sketch;
}

const modelOf = lasting<EditorModel>();

/** The editor with one kept maze in it. Every change is stored at once. */
export function EditorPage({ app, owner, record, kept, sketch }: EditorPageProps): VNode {
  const [isSharing, setSharing] = useState(false);
  const name = tidyName(kept.name);
  return (
    <div class="mazes editor-page">
      <NameField name={name} onName={(next) => changeKept(record, kept, { name: next })} />
      <div class="maze-keys">
        <TrialKeys
          app={app}
          maze={buildMaze(sketch).maze}
          verb="Try"
          rules={kept.rules}
          onRules={(rules) => changeKept(record, kept, { rules })}
        />
        <Button
          label={isSharing ? 'Edit' : 'Share'}
          icon={isSharing ? 'pencil' : 'share'}
          onPress={() => setSharing(!isSharing)}
        />
      </div>
      {isSharing && <ShareMaze name={name} text={writeSketch(sketch, name)} />}
      <div class="editor-box" hidden={isSharing}>
        <Editor
          model={modelOf(owner, () => new EditorModel(sketch))}
          sketch={sketch}
          onChange={(next) => changeKept(record, kept, { text: writeSketch(next) })}
        />
      </div>
    </div>
  );
}
