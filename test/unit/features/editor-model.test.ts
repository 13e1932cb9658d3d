import { expect, test, vi } from 'vitest';
import { LEFT, UP } from '../../../src/maze/direction.ts';
import { blankSketch } from '../../../src/features/mazes/editor/blank-sketch.ts';
import { EditorModel } from '../../../src/features/mazes/editor/editor-model.ts';

/** A room of 5x5 cells, on a stage that shows each as 64 pixels. */
function open() {
  const onChange = vi.fn();
  const model = new EditorModel(blankSketch(5, 5));
  model.listen({ onChange, redraw() {} });
  model.set({ stage: { width: 400, height: 400 } });
  return { model, onChange, middleRow: () => model.sketch.marks.slice(10, 15).join('') };
}

test('a stroke shows its problems at once, but counts only when it is kept', () => {
  const { model, onChange, middleRow } = open();
  model.draw([{ x: -64, y: 0 }]);
  model.draw([{ x: 64, y: 0 }]);
  expect(model.shown.remark).toMatch(/cannot reach/);
  model.endStroke(false);
  expect([model.shown.remark, middleRow()]).toEqual(['Ready to play.', '#...#']);
  expect(onChange).not.toHaveBeenCalled();

  model.draw([{ x: -64, y: 0 }]);
  expect(model.shown.faults).toEqual([]);
  model.endStroke(true);
  expect(middleRow()).toBe('##..#');
  model.step(-1);
  model.step(-1);
  expect(middleRow()).toBe('#...#');
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('a finger that lands off the maze, or has the Move tool, drags it', () => {
  const { model } = open();
  expect(model.draw([{ x: -199, y: 0 }])).toBe(false);
  model.set({ tool: 'Move' });
  expect(model.draw([{ x: 0, y: 0 }])).toBe(false);
});

test('the cursor paints as it goes if asked, and stops at the edge', () => {
  const { model, middleRow } = open();
  model.set({ tool: 'Yummy' });
  model.moveCursor(LEFT, true);
  expect(middleRow()).toBe('#oo.#');
  expect([1, 2, 3].map(() => model.moveCursor(UP, false))).toEqual([true, true, false]);
  expect(model.cursor).toEqual({ x: 1.5, y: 0.5 });
});
