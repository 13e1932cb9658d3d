export const SIDES = [15, 40, 128];

/** A square maze of pillars, as text. Pacman starts at the bottom, and the ghosts fill it from the top. */
export function drawGrid(side: number, ghosts: number) {
  let ghostsLeft = ghosts;
  const markAt = (column: number, row: number) => {
    const isEdge = [column, row].some((place) => place === 0 || place === side - 1);
    if (isEdge || (column % 2 === 0 && row % 2 === 0)) return '#';
    if (row === side - 2 && column === ((side >> 1) | 1)) return 'P';
    if (ghostsLeft-- > 0) return 'G';
    return column % 12 === 1 && row % 12 === 1 ? 'o' : '.';
  };
  const drawRow = (row: number) => Array.from({ length: side }, (_, column) => markAt(column, row)).join('');
  return Array.from({ length: side }, (_, row) => drawRow(row)).join('\n');
}
