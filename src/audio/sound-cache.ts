import type { Sound, SoundBank } from '../games/sound-bank.ts';
import { countVariants, hasUnbrokenTone, render, SAMPLE_RATE } from './synth.ts';
import { type Layer, LAYERS, type Sting, type Tune } from './tune.ts';

/** Leaves most of each frame free, and yet has a tune ready by the end of the first countdown. */
const PRERENDER_GAP_MS = 10;

const silence = (length: number): AudioBuffer => new AudioBuffer({ length, sampleRate: SAMPLE_RATE });

function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = silence(samples.length);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** A game's sounds and tune, each rendered once. Buffers belong to no context, so they outlive a replaced one. */
export class SoundCache {
  readonly bank: SoundBank;
  readonly tune: Tune | undefined;
  /** The parts of the tune that have been rendered so far. */
  readonly music = new Map<Layer | Sting, AudioBuffer>();
  readonly #buffers = new Map<string, AudioBuffer[]>();
  readonly #soundWork = this.#renderSounds();
  readonly #musicWork: Iterator<void>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(bank: SoundBank, tune?: Tune, onLayer = (): void => {}) {
    this.bank = bank;
    this.tune = tune;
    this.#musicWork = this.#renderMusic(onLayer);
  }

  /** The named sound's next variant, if the bank has that name. */
  next(name: string, looped: boolean): AudioBuffer | undefined {
    const variants = this.#variants(name, looped);
    const buffer = variants.shift();
    if (buffer) variants.push(buffer);
    return buffer;
  }

  /** Starts or stops rendering ahead of need, one sound or bar to a task. */
  prerender(sounds: boolean, music: boolean): void {
    clearTimeout(this.#timer);
    if (!sounds) return;
    this.#timer = setTimeout(() => {
      const isDone = this.#soundWork.next().done && (!music || this.#musicWork.next().done);
      if (!isDone) this.prerender(sounds, music);
    }, PRERENDER_GAP_MS);
  }

  /** The synth is slow until the JavaScript engine has compiled it, so blips go before jingles. */
  *#renderSounds(): Iterator<void> {
    const size = (sound: Sound): number => JSON.stringify(sound).length;
    for (const [name] of Object.entries(this.bank).sort(([, one], [, other]) => size(one) - size(other))) {
      this.#variants(name, false);
      this.#variants(name, true);
      yield;
    }
  }

  *#renderMusic(onLayer: () => void): Iterator<void> {
    if (!this.tune) return;
    const { layers, stings, barSamples } = this.tune;
    const notes = new Map<string, Float32Array>();
    for (const layer of LAYERS) {
      const buffer = silence(layers[layer].length * barSamples);
      for (const [at, bar] of layers[layer].entries()) {
        buffer.copyToChannel(render(bar, 0, false, notes), 0, at * barSamples);
        yield;
      }
      this.music.set(layer, buffer);
      onLayer();
    }
    for (const [sting, bar] of Object.entries(stings)) {
      this.music.set(sting as Sting, bufferOf(render(bar)));
      yield;
    }
  }

  #variants(name: string, isLoop: boolean): AudioBuffer[] {
    const sound = this.bank[name];
    if (!sound) return [];
    const looped = isLoop && hasUnbrokenTone(sound);
    const key = looped ? `${name} looped` : name;
    const variants =
      this.#buffers.get(key) ??
      Array.from({ length: countVariants(sound) }, (_, variant) => bufferOf(render(sound, variant, looped)));
    this.#buffers.set(key, variants);
    return variants;
  }
}
