import type { SoundBank } from '../games/sound-bank.ts';
import { Mixer } from './mixer.ts';
import { SoundCache } from './sound-cache.ts';
import { SAMPLE_RATE } from './synth.ts';
import { type Layer, semitonesOfStep, type Sting, type Tune } from './tune.ts';

/** Events that may let a page start sound. A finger going down is not one. */
const ACTIVATIONS = ['pointerup', 'touchend', 'keydown'];

const SILENCE: readonly Layer[] = [];

/** Plays a bank's sounds by name, and a tune. It is silent until `wake`, and after `sleep` or `finish`. */
export class Speaker {
  #sounds = new SoundCache({});
  #mixer: Mixer | undefined;
  #volume = 1;
  #musicVolume = 1;
  #awake = false;
  #loop: string | undefined;
  #layers = SILENCE;
  /** The bar at which the tune goes on after a silence. */
  #bar = 0;

  constructor() {
    for (const type of ACTIVATIONS)
      addEventListener(type, () => this.#recover(), { capture: true, passive: true });
  }

  load(bank: SoundBank, tune?: Tune): void {
    if (bank === this.#sounds.bank && tune === this.#sounds.tune) return;
    this.rewindMusic();
    this.#sounds.prerender(false, false);
    this.#sounds = new SoundCache(bank, tune, () => this.#startMusic());
    this.#prerender();
    this.#startLoop();
  }

  /** A name that the bank lacks is silent. `step` raises it by so many notes of the tune's key, if there is a tune. */
  play(name: string, step = 0): void {
    const { tune } = this.#sounds;
    const buffer = this.#runningMixer && this.#sounds.next(name, false);
    if (buffer) this.#runningMixer?.play(buffer, tune ? semitonesOfStep(tune, step) : 0);
  }

  /** Sets the one background loop. It does nothing if the name is unchanged. */
  loop(name: string | undefined): void {
    if (name === this.#loop) return;
    this.#loop = name;
    this.#startLoop();
  }

  /** Sets the layers of the tune that are heard. It does nothing if it is given the same list again. */
  playMusic(layers = SILENCE): void {
    if (layers === this.#layers) return;
    this.#layers = layers;
    this.#startMusic();
  }

  /** Ends the tune with a sting. */
  sting(name: Sting): void {
    const buffer = this.#musicVolume > 0 && this.#sounds.music.get(name);
    this.#noteBar();
    if (buffer) this.#runningMixer?.sting(buffer);
    this.playMusic();
  }

  /** Silences the tune, and has it start from its beginning next time. */
  rewindMusic(): void {
    this.playMusic();
    this.#bar = 0;
  }

  /** From 0 to 1, as a share of the volume. At 0 no music is rendered. */
  setMusicVolume(volume: number): void {
    this.#musicVolume = volume;
    this.#prerender();
    this.#startMusic();
  }

  /** From 0 to 1. At 0 nothing is rendered and no context runs. */
  setVolume(volume: number): void {
    const wasEnabled = this.#enabled;
    this.#volume = volume;
    this.#runningMixer?.setVolume(volume);
    if (this.#enabled === wasEnabled) return;
    this.#prerender();
    if (this.#enabled) this.#start();
    else this.#stop();
  }

  /** Call this from a tap or a key press: browsers start sound on nothing else. */
  wake(): void {
    if (this.#awake) return this.#recover();
    this.#awake = true;
    this.#start();
  }

  /** Falls silent at once and suspends. The loop and the tune come back on `wake`. */
  sleep(): void {
    this.#awake = false;
    this.#stop();
  }

  /** Ends the loop and the tune, lets the sounds already playing ring out, then suspends. */
  finish(): void {
    this.loop(undefined);
    this.playMusic();
    this.#runningMixer?.stopWhenQuiet();
    this.#awake = false;
  }

  get #enabled(): boolean {
    return this.#volume > 0 && 'AudioContext' in globalThis;
  }

  get #runningMixer(): Mixer | undefined {
    return this.#awake && this.#enabled ? this.#mixer : undefined;
  }

  #start(): void {
    if (!this.#awake || !this.#enabled) return;
    // An ambient session obeys the silent switch and mixes with the player's music. Only Safari has it.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    this.#mixer ??= new Mixer();
    this.#mixer.start();
    this.#mixer.setVolume(this.#volume);
    this.#startLoop();
    this.#startMusic();
  }

  #stop(): void {
    this.#noteBar();
    this.#mixer?.stop();
  }

  #prerender(): void {
    this.#sounds.prerender(this.#enabled, this.#musicVolume > 0);
  }

  #noteBar(): void {
    const { tune } = this.#sounds;
    const position = this.#mixer?.music.position;
    if (tune && position !== undefined) this.#bar = Math.floor((position * SAMPLE_RATE) / tune.barSamples);
  }

  /** A layer that is not rendered yet comes in once it is. */
  #startMusic(): void {
    const { tune, music } = this.#sounds;
    const player = this.#runningMixer?.music;
    if (!player || !tune) return;
    const buffers = this.#musicVolume > 0 ? this.#layers.flatMap((layer) => music.get(layer) ?? []) : [];
    this.#noteBar();
    player.setVolume(this.#musicVolume);
    player.play(tune, buffers, (this.#bar * tune.barSamples) / SAMPLE_RATE);
  }

  #startLoop(): void {
    this.#runningMixer?.loop(this.#loop === undefined ? undefined : this.#sounds.next(this.#loop, true));
  }

  /** Brings sound back after a refusal or an interruption. Only a new context cures a stopped clock. */
  #recover(): void {
    const mixer = this.#runningMixer;
    if (!mixer?.isStalled()) return mixer?.retry();
    this.#noteBar();
    mixer.close();
    this.#mixer = undefined;
    this.#start();
  }
}
