import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadGame } from '../../app/loaded-game.ts';
import { freshSeed } from '../../app/run.ts';
import { GAMES } from '../../games/list.ts';
import { generateSketch } from '../../maze/generator/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import { LIMITS, type Sketch, sketchOf } from '../../maze/sketch.ts';
import { Button } from '../../ui/button.tsx';
import { Deferred } from './deferred.tsx';
import { blankSketch } from './editor/blank-sketch.ts';
import { MazePreview } from './editor/maze-preview.tsx';

const SHORTEST_SIDE = 5;

/** Each game's mazes until they repeat, with their names. A game that cannot be loaded is left out. */
async function loadBuiltIn(): Promise<[Sketch, string][]> {
  const names = new Map<Maze, string>();
  for (const loaded of await Promise.allSettled(GAMES.map(loadGame))) {
    if (loaded.status === 'rejected' || loaded.value.game.rules.isDaily) continue;
    const { listing, game } = loaded.value;
    for (let level = 1; !names.has(game.rules.maze(level)); level++)
      names.set(game.rules.maze(level), level > 1 ? `${listing.name} ${level}` : listing.name);
  }
  return Array.from(names, ([maze, name]) => [sketchOf(maze), name]);
}

export function NewMaze({ onKeep }: { onKeep: (sketch: Sketch, name: string) => void }): VNode {
  const [builtIn, setBuiltIn] = useState<[Sketch, string][]>([]);
  useLayoutEffect(() => void loadBuiltIn().then(setBuiltIn), []);
  const startBlank = (walls: Sketch['walls']): void => {
    const [width, height] = document.querySelectorAll<HTMLInputElement>('.mazes [type=number]');
    if (width!.reportValidity() && height!.reportValidity())
      onKeep(blankSketch(width!.valueAsNumber, height!.valueAsNumber, walls), 'My maze');
  };
  const generate = (size: 'small' | 'large'): void => onKeep(generateSketch(freshSeed(), size), 'Surprise');
  return (
    <div class="mazes">
      <h2>Blank</h2>
      <div class="choices">
        {['Width', 'Height'].map((side) => (
          <label key={side}>
            <small>{side}</small>
            <input
              class="field"
              type="number"
              required
              min={SHORTEST_SIDE}
              max={LIMITS.side}
              defaultValue="15"
            />
          </label>
        ))}
      </div>
      <div class="choices">
        <Button label="Thin walls" icon="pencil" onPress={() => startBlank('lines')} />
        <Button label="Blocks" icon="stop" onPress={() => startBlank('blocks')} />
      </div>
      <h2>Generated</h2>
      <div class="choices">
        <Button label="Small" icon="star" onPress={() => generate('small')} />
        <Button label="Large" icon="star" onPress={() => generate('large')} />
      </div>
      <h2>Built in</h2>
      <div class="thumbnails">
        {builtIn.map(([sketch, name]) => (
          <button key={name} class="thumbnail" onClick={() => onKeep(sketch, name)}>
            <Deferred>
              <MazePreview sketch={sketch} />
            </Deferred>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
