import type { ComponentChildren, VNode } from 'preact';
import type { Sketch } from '../../maze/sketch.ts';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Choice, Desk } from './desk.ts';
import { travel } from './history.ts';
import { CLOSEST, widestScale } from './lens.ts';
import { SHEETS } from './picture.ts';

/** In the order of their digits. */
const FACES: Readonly<Record<Choice, string[]>> = {
  Wall: ['wall'],
  Dot: ['dot'],
  Yummy: ['yummy'],
  Start: ['pacman.right'],
  Ghost: ['ghost', 'eyes.right'],
  Barrier: ['barrier'],
  Tunnel: ['tunnel'],
  Erase: ['eraser'],
  Move: [],
  'Thin wall': ['line'],
};

export const choicesFor = ({ walls }: Sketch): Choice[] =>
  (Object.keys(FACES) as Choice[]).filter((choice) => walls === 'lines' || choice !== 'Thin wall');

interface KeyProps {
  label: string;
  shortcut: string | number;
  look?: string;
  isOn?: boolean;
  /** It keeps the focus even so, as the last undo would otherwise drop it. */
  isSpent?: boolean;
  children: ComponentChildren;
  onPress: () => void;
}

function Key({ label, shortcut, look = '', isOn, isSpent, children, onPress }: KeyProps): VNode {
  return (
    <button
      type="button"
      class={`button round ${look}`}
      aria-label={label}
      title={`${label} (${shortcut})`}
      aria-pressed={isOn}
      aria-disabled={isSpent}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/** The line that names the maze's first problem, and the keys that zoom. */
export function Remark({ desk }: { desk: Desk }): VNode {
  const { shown, lens, sketch, stage } = desk;
  return (
    <div class="remark">
      <button type="button" class={shown.faults.length > 0 ? 'fault' : ''} onClick={() => desk.showCulprit()}>
        <Icon name={desk.culprit === undefined ? 'check' : 'target'} />
        <span aria-live="polite" aria-busy={desk.path.length > 0}>
          {shown.remark}
        </span>
      </button>
      <Key
        label="Zoom out"
        shortcut="-"
        isSpent={lens.scale <= widestScale(sketch, stage)}
        onPress={() => desk.zoom(-1)}
      >
        -
      </Key>
      <Key label="Zoom in" shortcut="+" isSpent={lens.scale >= CLOSEST} onPress={() => desk.zoom(1)}>
        +
      </Key>
    </div>
  );
}

export function Kit({ desk }: { desk: Desk }): VNode {
  const { history, isMirrored } = desk;
  return (
    <div class="kit" role="group" aria-label="Tools">
      {choicesFor(desk.sketch).map((tool, index) => (
        <Key
          key={tool}
          label={tool}
          shortcut={(index + 1) % 10}
          look="tool"
          isOn={tool === desk.tool}
          onPress={() => desk.set({ tool })}
        >
          {tool === 'Move' ? <Icon name="swipe" /> : <Figure sheets={SHEETS} sprites={FACES[tool]} />}
        </Key>
      ))}
      <Key
        label="Mirror"
        shortcut="X"
        look="mirror"
        isOn={isMirrored}
        onPress={() => desk.set({ isMirrored: !isMirrored })}
      >
        <Icon name="left" />
        <Icon name="right" />
      </Key>
      <Key
        label="Undo"
        shortcut="Ctrl+Z"
        look="undo"
        isSpent={history.at === 0}
        onPress={() => desk.step(-1)}
      >
        <Icon name="replay" />
      </Key>
      <Key
        label="Redo"
        shortcut="Ctrl+Y"
        isSpent={travel(history, 1) === history}
        onPress={() => desk.step(1)}
      >
        <Icon name="replay" />
      </Key>
    </div>
  );
}
