import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadGame } from '../../app/loaded-game.ts';
import { freshSeed } from '../../app/run.ts';
import { GAMES } from '../../games/list.ts';
import { generateSketch } from '../../maze/generator/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import { LIMITS, type Sketch, sketchOf } from '../../maze/sketch.ts';
import { Button } from '../../ui/button.tsx';
import { blankSketch } from './editor/blank-sketch.ts';
import type { PreviewProps } from './preview.tsx';
import { MazeChoice } from './thumbnail.tsx';

const SHORTEST_SIDE = 5;

interface BuiltIn {
  readonly sketch: Sketch;
  readonly name: string;
  readonly rules: string;
}

/** Each game's mazes until they repeat. A game that cannot be loaded is left out. */
async function loadBuiltIn(): Promise<BuiltIn[]> {
  return (await Promise.allSettled(GAMES.map(loadGame))).flatMap((loaded) => {
    if (loaded.status === 'rejected' || loaded.value.game.rules.isDaily) return [];
    const { listing, game } = loaded.value;
    const mazes: Maze[] = [];
    for (let level = 1; !mazes.includes(game.rules.maze(level)); level++) mazes.push(game.rules.maze(level));
    return mazes.map((maze, at) => ({
      sketch: sketchOf(maze),
      name: at > 0 ? `${listing.name} ${at + 1}` : listing.name,
      rules: listing.id,
    }));
  });
}

export function NewMaze({ onKeep }: Pick<PreviewProps, 'onKeep'>): VNode {
  const [builtIn, setBuiltIn] = useState<BuiltIn[]>([]);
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
        {builtIn.map(({ sketch, name, rules }) => (
          <MazeChoice key={name} maze={sketch} name={name} onPress={() => onKeep(sketch, name, rules)} />
        ))}
      </div>
    </div>
  );
}
