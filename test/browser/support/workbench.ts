// The editor without the app. editor.spec.ts bundles it and runs it in a blank page.
import { h, render } from 'preact';
import type { Sketch } from '../../../src/maze/sketch.ts';
import { blankSketch } from '../../../src/ui/editor/blank-sketch.ts';
import { Editor } from '../../../src/ui/editor/editor.tsx';
import { Picture } from '../../../src/ui/editor/picture.ts';
import { review } from '../../../src/ui/editor/review.ts';
import { addStyles } from '../../../src/ui/parts/add-styles.ts';
import base from '../../../src/ui/styles/base.css?inline';
import buttons from '../../../src/ui/styles/buttons.css?inline';
import figure from '../../../src/ui/styles/figure.css?inline';

/** The first sketch, then each that the editor reported. */
const sketches: Sketch[] = [];

function show(sketch: Sketch) {
  sketches.push(sketch);
  render(h(Editor, { sketch, onChange: show }), document.querySelector('main')!);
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
  const reviewed = review(sketches.at(-1)!);
  const fresh = new Picture(reviewed.maze);
  fresh.paint(reviewed);
  return fresh.surface.canvas.toDataURL() === document.querySelector('canvas')!.toDataURL();
}
