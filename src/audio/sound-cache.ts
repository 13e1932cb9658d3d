import type { SoundBank } from '../games/sound-bank.ts';
import { countVariants, render, SAMPLE_RATE } from './synth.ts';

const PRERENDER_GAP_MS = 50;

/** A bank's sounds, each rendered once. Buffers belong to no context, so they outlive a replaced one. */
export class SoundCache {
  readonly bank: SoundBank;
  #buffers = new Map<string, AudioBuffer[]>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(bank: SoundBank) {
    this.bank = bank;
  }

  /** The named sound's next variant, if the bank has that name. */
  next(name: string, looped: boolean): AudioBuffer | undefined {
    const variants = this.#variants(name, looped);
    const buffer = variants.shift();
    if (buffer) variants.push(buffer);
    return buffer;
  }

  /** Starts or stops rendering ahead of need, one sound at a time so that no frame is held up. */
  prerender(enabled: boolean, names = this.#simplestFirst()): void {
    clearTimeout(this.#timer);
    const [name, ...rest] = names;
    if (!enabled || name === undefined) return;
    this.#timer = setTimeout(() => {
      this.prerender(true, rest);
      this.#variants(name, false);
    }, PRERENDER_GAP_MS);
  }

  /** The synth is slow until the JavaScript engine has compiled it, so blips go before tunes. */
  #simplestFirst(): string[] {
    const size = (name: string): number => JSON.stringify(this.bank[name]).length;
    return Object.keys(this.bank).sort((a, b) => size(a) - size(b));
  }

  #variants(name: string, looped: boolean): AudioBuffer[] {
    const sound = this.bank[name];
    if (!sound) return [];
    const key = `${name} ${looped}`;
    const variants =
      this.#buffers.get(key) ??
      Array.from({ length: countVariants(sound) }, (_, variant) => {
        const samples = render(sound, variant, looped);
        const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
        buffer.copyToChannel(samples, 0);
        return buffer;
      });
    this.#buffers.set(key, variants);
    return variants;
  }
}
