import { expect, test, vi } from 'vitest';
import { LEFT, UP } from '../../../src/maze/direction.ts';
import { blankSketch } from '../../../src/ui/editor/blank-sketch.ts';
import { Desk } from '../../../src/ui/editor/desk.ts';

/** A room of 5x5 cells, on a stage that shows each as 64 pixels. */
function open() {
  const onChange = vi.fn();
  const desk = new Desk(blankSketch(5, 5), { onChange, redraw() {} });
  desk.set({ stage: { width: 400, height: 400 } });
  return { desk, onChange, middleRow: () => desk.sketch.marks.slice(10, 15).join('') };
}

test('a stroke shows its problems at once, but counts only when it is kept', () => {
  const { desk, onChange, middleRow } = open();
  desk.draw([{ x: -64, y: 0 }]);
  desk.draw([{ x: 64, y: 0 }]);
  expect(desk.shown.remark).toMatch(/cannot reach/);
  desk.endStroke(false);
  expect([desk.shown.remark, middleRow()]).toEqual(['Ready to play.', '#...#']);
  expect(onChange).not.toHaveBeenCalled();

  desk.draw([{ x: -64, y: 0 }]);
  expect(desk.shown.faults).toEqual([]);
  desk.endStroke(true);
  expect(middleRow()).toBe('##..#');
  desk.step(-1);
  desk.step(-1);
  expect(middleRow()).toBe('#...#');
  expect(onChange).toHaveBeenCalledTimes(2);
});

test('a finger that lands off the maze, or has the Move tool, drags it', () => {
  const { desk } = open();
  expect(desk.draw([{ x: -199, y: 0 }])).toBe(false);
  desk.set({ tool: 'Move' });
  expect(desk.draw([{ x: 0, y: 0 }])).toBe(false);
});

test('the cursor paints as it goes if asked, and stops at the edge', () => {
  const { desk, middleRow } = open();
  desk.set({ tool: 'Yummy' });
  desk.moveCursor(LEFT, true);
  expect(middleRow()).toBe('#oo.#');
  expect([1, 2, 3].map(() => desk.moveCursor(UP, false))).toEqual([true, true, false]);
  expect(desk.cursor).toEqual({ x: 1.5, y: 0.5 });
});
