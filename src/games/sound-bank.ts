/** One line of music. docs/sounds.md describes the format. */
export interface Voice {
  /** `pulse`, `triangle`, `sine` or `noise`. A plain string, as that is what imported JSON holds. */
  readonly wave: string;
  /** The share of its cycle that a pulse is high: 0.5 (the default) is hollow, 0.125 is thin. */
  readonly duty?: number;
  /** Milliseconds in a note of length 1. */
  readonly step: number;
  /** Such as `C5 F#5*2 . G5>C6`. A `|` separates variants, which are played in turn. */
  readonly notes: string;
  /** Milliseconds in which each note fades to half. Without it, notes are held. */
  readonly decay?: number;
  /** From 0 to 1 (the default). */
  readonly level?: number;
}

/** Voices that start together. */
export type Sound = readonly Voice[];

export type SoundBank = Readonly<Record<string, Sound>>;
