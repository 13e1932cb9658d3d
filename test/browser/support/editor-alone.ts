// The editor without the app. editor.spec.ts bundles it and runs it in a blank page.
import { h, render } from 'preact';
import type { Sketch } from '../../../src/maze/sketch.ts';
import { blankSketch } from '../../../src/features/mazes/editor/blank-sketch.ts';
import { EditorModel } from '../../../src/features/mazes/editor/editor-model.ts';
import { Editor } from '../../../src/features/mazes/editor/editor.tsx';
import { MazeCanvas } from '../../../src/features/mazes/editor/maze-canvas.ts';
import { checkSketch } from '../../../src/features/mazes/editor/check-sketch.ts';
import { addStyles } from '../../../src/ui/add-styles.ts';
import base from '../../../src/ui/base.css?inline';
import buttons from '../../../src/ui/buttons.css?inline';
import figure from '../../../src/ui/figure.css?inline';

/** The first sketch, then each that the editor reported. */
const sketches: Sketch[] = [];
let model: EditorModel | undefined;

function show(sketch: Sketch) {
  sketches.push(sketch);
  render(
    h(Editor, { model: (model ??= new EditorModel(sketch)), sketch, onChange: show }),
    document.querySelector('main')!,
  );
}

export function open(side: number, walls: Sketch['walls']) {
  // The app's own styles come before a lazy part's.
  const own = document.adoptedStyleSheets.splice(0);
  addStyles(`${base}${buttons}${figure}main{height:400px;--accent:#ffd23f}`);
  document.adoptedStyleSheets.push(...own);
  show(blankSketch(side, side, walls));
}

export const changes = () => sketches.length - 1;

export function row(index: number) {
  const { marks, width } = sketches.at(-1)!;
  return marks.slice(index * width, (index + 1) * width).join('');
}

/** Whether all the patches add up to the picture that would be painted in one go. */
export function looksFresh() {
  const checked = checkSketch(sketches.at(-1)!);
  const fresh = new MazeCanvas(checked.maze);
  fresh.paint(checked);
  return fresh.surface.canvas.toDataURL() === document.querySelector('canvas')!.toDataURL();
}
