// Finds the ghosts' house: a small room near the middle, which one symbol shuts off from the corridors.
import { isRectangle } from '../area.ts';
import type { Floor } from './guess-floor.ts';
import { suggests } from './hints.ts';
import { FEW, type SymbolMap } from './symbol-map.ts';

export const LARGEST_ROOM = 48;
const WIDEST_DOOR = 4;

export interface House {
  /** The symbol that shuts it. It may be its floor as well as its door. */
  readonly symbol: string;
  readonly room: ReadonlySet<number>;
  /** The floor's cells that are outside it. */
  readonly outside: ReadonlySet<number>;
}

function houseBehind(map: SymbolMap, floor: Floor, symbol: string, origin: number): House | undefined {
  const { symbols } = map.grid;
  const own = map.cellsOf.get(symbol)!;
  if (map.fill([own[0]!], (cell) => symbols[cell] === symbol).size < own.length) return undefined;
  const outside = map.fill([origin], (cell) => floor.cells.has(cell) && symbols[cell] !== symbol);
  const isInSight = (cell: number): boolean => map.beside(cell).some((next) => outside.has(next));
  const door = own.filter(isInSight);
  if (door.length === 0 || door.length > WIDEST_DOOR) return undefined;
  const isWall = (other: string): boolean =>
    other !== symbol && !floor.symbols.has(other) && map.cellsOf.get(other)!.some(isInSight);
  const walls = new Set([...map.cellsOf.keys()].filter(isWall));
  const room = map.fill(door, (cell) => !outside.has(cell) && !walls.has(symbols[cell]!));
  for (const cell of door) room.delete(cell);
  const isShut =
    room.size > 1 &&
    room.size <= LARGEST_ROOM &&
    isRectangle(map.grid, [...room]) &&
    ![...room].some(isInSight);
  const hasDots = [...room].some((cell) => symbols[cell] !== symbol && suggests(symbols[cell]!, 'dot'));
  return isShut && !hasDots ? { symbol, room, outside } : undefined;
}

export function guessHouse(map: SymbolMap, floor: Floor): House | undefined {
  const [origin] = [...floor.cells].sort(
    (one, other) => map.distanceFromMiddle(other) - map.distanceFromMiddle(one),
  );
  const isHinted = (symbol: string): boolean => suggests(symbol, 'door') || suggests(symbol, 'house');
  const candidates = [...map.cellsOf]
    .filter(
      ([symbol, cells]) =>
        symbol !== ' ' &&
        !(cells.length < 3 && suggests(symbol, 'start')) &&
        cells.length <= LARGEST_ROOM &&
        (isHinted(symbol) || map.distanceFromMiddle(cells[0]!) < 0.6),
    )
    .sort(
      ([one, [first]], [other, [second]]) =>
        Number(isHinted(other)) - Number(isHinted(one)) ||
        map.distanceFromMiddle(first!) - map.distanceFromMiddle(second!),
    );
  const houses =
    origin === undefined
      ? []
      : candidates.slice(0, FEW).flatMap(([symbol]) => houseBehind(map, floor, symbol, origin) ?? []);
  // A ghost just behind the door shuts off a part of the room too.
  return houses.sort((one, other) => other.room.size - one.room.size)[0];
}
