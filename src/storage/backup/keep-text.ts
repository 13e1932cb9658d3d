import { changeItem, readText } from '../items.ts';
import { nameAside } from '../set-aside.ts';

/** Keeps a text under `name`, or aside if another is there. Returns the name that it has. */
export function keepText(name: string, text: string): string {
  const place = (readText(name) ?? text) === text ? name : nameAside(name, text);
  if (readText(place) !== text) changeItem(place, { text, onConflict: () => void keepText(name, text) });
  return place;
}
