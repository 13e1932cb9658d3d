import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Sketch } from '../../maze/sketch.ts';
import { MazePreview } from './editor/maze-preview.tsx';
import { sketchIn } from './reading.ts';

let lastShown: Promise<unknown> = Promise.resolve();

/** A maze's small picture. It is read and painted in a task of its own, after those before it, so a list opens at once. */
export function Thumbnail({ maze }: { maze: Sketch | string }): VNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    let isWanted = true;
    lastShown = lastShown.then(async () => {
      if (isWanted) await new Promise((resolve) => setTimeout(resolve));
      if (isWanted) setDue(true);
    });
    return () => void (isWanted = false);
  }, []);
  return useMemo(() => {
    if (!isDue) return <span class="maze-preview" />;
    const sketch = typeof maze === 'string' ? sketchIn(maze) : maze;
    return sketch ? <MazePreview sketch={sketch} size="small" /> : <>?</>;
  }, [isDue, maze]);
}

/** One of several mazes to choose from. */
export function MazeChoice({
  maze,
  name,
  onPress,
}: {
  maze: Sketch | string;
  name: string;
  onPress: () => void;
}): VNode {
  return (
    <button class="thumbnail" aria-label={name} onClick={onPress}>
      <Thumbnail maze={maze} />
      {name}
    </button>
  );
}
