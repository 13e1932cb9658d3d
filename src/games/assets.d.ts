// Text assets, compiled at build time by src/build/game-assets.ts.

declare module '*.maze' {
  const maze: import('../maze/maze.ts').Maze;
  export default maze;
}

declare module '*.sprites' {
  const sheet: import('./sprite-sheet.ts').SpriteSheet;
  export default sheet;
}
