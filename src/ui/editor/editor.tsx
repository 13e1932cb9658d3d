import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Sketch } from '../../maze/sketch.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Desk } from './desk.ts';
import styles from './editor.css?inline';
import { followGestures } from './gestures.ts';
import { obeyCursorKey, obeyShortcut } from './keys.ts';
import { Sheet } from './sheet.tsx';
import { Kit, Remark } from './toolbar.tsx';

addStyles(styles);

interface EditorProps {
  /** If it differs from the one last reported, the editor starts again from it. */
  sketch: Sketch;
  onChange: (sketch: Sketch) => void;
}

/** The drawing surface and its tools. It fills the box that it is given. */
export function Editor({ sketch, onChange }: EditorProps): VNode {
  const [, render] = useState({});
  const report = useRef(onChange);
  report.current = onChange;
  const [desk] = useState(
    () => new Desk(sketch, { onChange: (drawn) => report.current(drawn), redraw: () => render({}) }),
  );
  useLayoutEffect(() => desk.follow(sketch), [sketch]);
  const easel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = easel.current!;
    const onKey = (event: KeyboardEvent): void => {
      if (element.offsetParent) obeyShortcut(desk, event);
    };
    const observer = new ResizeObserver(() =>
      desk.set({ stage: { width: element.clientWidth || 1, height: element.clientHeight || 1 } }),
    );
    followGestures(element, desk);
    observer.observe(element);
    document.addEventListener('keydown', onKey);
    return () => {
      observer.disconnect();
      document.removeEventListener('keydown', onKey);
    };
  }, []);

  const { shown, lens, stage, cursor, tool, isMirrored } = desk;
  return (
    <div class="editor">
      <div>
        <div
          ref={easel}
          class="easel"
          role="application"
          aria-label="Maze"
          aria-description="Arrows move, Space paints, and digits choose a tool."
          tabIndex={0}
          onKeyDown={(event) => obeyCursorKey(desk, event)}
          // A gamepad's A arrives as a click that no pointer made.
          onClick={({ isTrusted }) => isTrusted || desk.paint()}
        >
          <Sheet review={shown} lens={lens} stage={stage} cursor={cursor} isMirrored={isMirrored} />
          <p aria-live="polite">
            <small key={tool}>{tool}</small>
            <span class="unseen">{` · row ${Math.floor(cursor.y) + 1}, column ${Math.floor(cursor.x) + 1}`}</span>
          </p>
        </div>
        <Remark desk={desk} />
        <Kit desk={desk} />
      </div>
    </div>
  );
}
