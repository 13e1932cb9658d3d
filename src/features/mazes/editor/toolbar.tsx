import type { ComponentChildren, VNode } from 'preact';
import type { Sketch } from '../../../maze/sketch.ts';
import { Figure } from '../../../ui/figure.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Choice, EditorModel } from './editor-model.ts';
import { travel } from './history.ts';
import { CLOSEST, widestScale } from './viewport.ts';
import { SHEETS, SPRITES } from './sprites.ts';

interface ToolKey {
  readonly shortcut: string;
  readonly sprites: readonly string[];
  /** How it is used, where its picture cannot say. */
  readonly hint?: string;
}

export const TOOL_KEYS: Readonly<Record<Choice, ToolKey>> = {
  Wall: { shortcut: '1', sprites: SPRITES.wall },
  Dot: { shortcut: '2', sprites: SPRITES.dot },
  Yummy: { shortcut: '3', sprites: SPRITES.yummy },
  Start: { shortcut: '4', sprites: SPRITES.start },
  Ghost: { shortcut: '5', sprites: SPRITES.ghost },
  Barrier: { shortcut: '6', sprites: SPRITES.barrier },
  Tunnel: { shortcut: '7', sprites: ['tunnel'] },
  Erase: { shortcut: '8', sprites: ['eraser'] },
  Move: { shortcut: '9', sprites: [] },
  'Thin wall': { shortcut: '0', sprites: ['line'] },
  House: { shortcut: 'H', sprites: SPRITES.house, hint: 'Drag to draw or move it. Tap its side for a door.' },
};

export const choicesFor = ({ walls }: Sketch): Choice[] =>
  (Object.keys(TOOL_KEYS) as Choice[]).filter((choice) => walls === 'lines' || choice !== 'Thin wall');

interface KeyProps {
  label: string;
  shortcut: string;
  look?: string;
  isOn?: boolean;
  /** It keeps the focus even so, as the last undo would otherwise drop it. */
  isDisabled?: boolean;
  children: ComponentChildren;
  onPress: () => void;
}

function Key({ label, shortcut, look = '', isOn, isDisabled, children, onPress }: KeyProps): VNode {
  return (
    <button
      type="button"
      class={`button round ${look}`}
      aria-label={label}
      title={`${label} (${shortcut})`}
      data-repeats
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

/** The line that names the maze's first problem, and the keys that zoom. */
export function StatusLine({ model }: { model: EditorModel }): VNode {
  const { shown, viewport, sketch, stage } = model;
  return (
    <div class="status-line">
      <button
        type="button"
        class={shown.faults.length > 0 ? 'fault' : ''}
        onClick={() => model.showMarkedCell()}
      >
        <Icon name={model.markedCell === undefined ? 'check' : 'target'} />
        <span aria-live="polite" aria-busy={model.path.length > 0}>
          {shown.remark}
        </span>
      </button>
      <Key
        label="Zoom out"
        shortcut="-"
        isDisabled={viewport.scale <= widestScale(sketch, stage)}
        onPress={() => model.zoom(-1)}
      >
        -
      </Key>
      <Key label="Zoom in" shortcut="+" isDisabled={viewport.scale >= CLOSEST} onPress={() => model.zoom(1)}>
        +
      </Key>
    </div>
  );
}

export function Toolbar({ model }: { model: EditorModel }): VNode {
  const { history, isMirrored } = model;
  return (
    <div class="tools" role="group" aria-label="Tools">
      {choicesFor(model.sketch).map((tool) => (
        <Key
          key={tool}
          label={tool}
          shortcut={TOOL_KEYS[tool].shortcut}
          look="tool"
          isOn={tool === model.tool}
          onPress={() => model.set({ tool })}
        >
          {tool === 'Move' ? (
            <Icon name="swipe" />
          ) : (
            <Figure sheets={SHEETS} sprites={TOOL_KEYS[tool].sprites} />
          )}
        </Key>
      ))}
      <Key
        label="Mirror"
        shortcut="X"
        look="mirror"
        isOn={isMirrored}
        onPress={() => model.set({ isMirrored: !isMirrored })}
      >
        <Icon name="left" />
        <Icon name="right" />
      </Key>
      <Key
        label="Undo"
        shortcut="Ctrl+Z"
        look="undo"
        isDisabled={history.at === 0}
        onPress={() => model.step(-1)}
      >
        <Icon name="replay" />
      </Key>
      <Key
        label="Redo"
        shortcut="Ctrl+Y"
        isDisabled={travel(history, 1) === history}
        onPress={() => model.step(1)}
      >
        <Icon name="replay" />
      </Key>
    </div>
  );
}
