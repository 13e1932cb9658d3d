/** A picture's animation frames, each a string of palette characters, row by row. `.` is clear. */
export interface Drawing {
  readonly width: number;
  readonly frames: readonly string[];
}

/** Another sprite after some edits: `mirror`, `flip`, `turn`, or a recolouring such as `r>b`. */
export interface Derivation {
  readonly from: string;
  readonly edits: readonly string[];
}

/** A compiled `.sprites` file. A derived sprite comes after its source. */
export interface SpriteSheet {
  readonly palette: Readonly<Record<string, string>>;
  readonly sprites: Readonly<Record<string, Drawing | Derivation>>;
}
