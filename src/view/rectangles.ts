/** A list of rectangles in one reused array, because it is refilled on every frame. */
export class Rectangles {
  /** Left, top, right and bottom of each. */
  readonly #edges: number[] = [];
  #length = 0;

  clear(): this {
    this.#length = 0;
    return this;
  }

  /** Skips one that lies within the one before it, as a ghost's eyes do. */
  add(left: number, top: number, right: number, bottom: number): void {
    const edges = this.#edges;
    let at = this.#length;
    if (
      at > 0 &&
      edges[at - 4]! <= left &&
      edges[at - 3]! <= top &&
      edges[at - 2]! >= right &&
      edges[at - 1]! >= bottom
    )
      return;
    edges[at++] = left;
    edges[at++] = top;
    edges[at++] = right;
    edges[at++] = bottom;
    this.#length = at;
  }

  touches(left: number, top: number, right: number, bottom: number): boolean {
    const edges = this.#edges;
    for (let at = 0; at < this.#length; at += 4) {
      if (edges[at]! < right && edges[at + 1]! < bottom && edges[at + 2]! > left && edges[at + 3]! > top)
        return true;
    }
    return false;
  }

  forEach(visit: (left: number, top: number, right: number, bottom: number) => void): void {
    const edges = this.#edges;
    for (let at = 0; at < this.#length; at += 4)
      visit(edges[at]!, edges[at + 1]!, edges[at + 2]!, edges[at + 3]!);
  }
}
