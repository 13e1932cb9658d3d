import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Sketch } from '../../../maze/sketch.ts';
import { addStyles } from '../../../ui/add-styles.ts';
import type { EditorModel } from './editor-model.ts';
import styles from './editor.css?inline';
import { followGestures } from './gestures.ts';
import { handleCursorKey, handleShortcut } from './keys.ts';
import { MazeView } from './maze-view.tsx';
import { StatusLine, TOOL_KEYS, Toolbar } from './toolbar.tsx';

addStyles(styles);

interface EditorProps {
  model: EditorModel;
  /** If it differs from the one last reported, the editor starts again from it. */
  sketch: Sketch;
  onChange: (sketch: Sketch) => void;
}

/** The drawing surface and its tools. It fills the box that it is given. */
export function Editor({ model, sketch, onChange }: EditorProps): VNode {
  const [, render] = useState({});
  const report = useRef(onChange);
  report.current = onChange;
  useLayoutEffect(
    () => model.listen({ onChange: (drawn) => report.current(drawn), redraw: () => render({}) }),
    [],
  );
  useLayoutEffect(() => model.follow(sketch), [sketch]);
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current!;
    const onKey = (event: KeyboardEvent): void => {
      if (element.offsetParent) handleShortcut(model, event);
    };
    const observer = new ResizeObserver(() =>
      model.set({ stage: { width: element.clientWidth || 1, height: element.clientHeight || 1 } }),
    );
    followGestures(element, model);
    observer.observe(element);
    document.addEventListener('keydown', onKey);
    return () => {
      observer.disconnect();
      document.removeEventListener('keydown', onKey);
    };
  }, []);

  const { shown, viewport, stage, cursor, tool, isMirrored } = model;
  const { hint } = TOOL_KEYS[tool];
  return (
    <div class="editor">
      <div>
        <div
          ref={area}
          class="drawing-area"
          role="application"
          aria-label="Maze"
          aria-description="Arrows move, Space paints, and digits choose a tool."
          tabIndex={0}
          onKeyDown={(event) => handleCursorKey(model, event)}
          // A gamepad's A arrives as a click that no pointer made.
          onClick={({ isTrusted }) => isTrusted || model.paint()}
        >
          <MazeView
            checked={shown}
            viewport={viewport}
            stage={stage}
            cursor={cursor}
            isMirrored={isMirrored}
          />
          <p aria-live="polite">
            <small key={tool} class={hint && 'with-hint'}>
              {tool}
              {hint && `: ${hint}`}
            </small>
            <span class="unseen">{` · row ${Math.floor(cursor.y) + 1}, column ${Math.floor(cursor.x) + 1}`}</span>
          </p>
        </div>
        <StatusLine model={model} />
        <Toolbar model={model} />
      </div>
    </div>
  );
}
