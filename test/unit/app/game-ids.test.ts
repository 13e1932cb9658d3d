import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/list.ts';

const sources = import.meta.glob<string>(['/src/**/*.{ts,tsx,css}', '/index.html', '/vite.config.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

test.each(GAMES.map(({ id }) => id))('only its own folder and the list name the game %s', (id) => {
  const named = Object.keys(sources).filter((path) =>
    new RegExp(`['"\`=]${id}['"\`\\]]`).test(sources[path]!),
  );
  expect(named.filter((path) => !path.startsWith(`/src/games/${id}/`))).toEqual(['/src/games/list.ts']);
});
