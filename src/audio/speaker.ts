import type { SoundBank } from '../games/sound-bank.ts';
import { Mixer } from './mixer.ts';
import { SoundCache } from './sound-cache.ts';

/** Events that may let a page start sound. A finger going down is not one. */
const ACTIVATIONS = ['pointerup', 'touchend', 'keydown'];

/** Plays a bank's sounds by name. It is silent until `wake`, and after `sleep` or `finish`. */
export class Speaker {
  #sounds = new SoundCache({});
  #mixer: Mixer | undefined;
  #volume = 1;
  #awake = false;
  #loop: string | undefined;

  constructor() {
    for (const type of ACTIVATIONS)
      addEventListener(type, () => this.#recover(), { capture: true, passive: true });
  }

  load(bank: SoundBank): void {
    if (bank === this.#sounds.bank) return;
    this.#sounds.prerender(false);
    this.#sounds = new SoundCache(bank);
    this.#sounds.prerender(this.#enabled);
    this.#startLoop();
  }

  /** A name that the bank lacks is silent. */
  play(name: string): void {
    const buffer = this.#runningMixer && this.#sounds.next(name, false);
    if (buffer) this.#runningMixer?.play(buffer);
  }

  /** Sets the one background loop. It does nothing if the name is unchanged. */
  loop(name: string | undefined): void {
    if (name === this.#loop) return;
    this.#loop = name;
    this.#startLoop();
  }

  /** From 0 to 1. At 0 nothing is rendered and no context runs. */
  setVolume(volume: number): void {
    const wasEnabled = this.#enabled;
    this.#volume = volume;
    this.#runningMixer?.setVolume(volume);
    if (this.#enabled === wasEnabled) return;
    this.#sounds.prerender(this.#enabled);
    if (this.#enabled) this.#start();
    else this.#mixer?.stop();
  }

  /** Call this from a tap or a key press: browsers start sound on nothing else. */
  wake(): void {
    if (this.#awake) return this.#recover();
    this.#awake = true;
    this.#start();
  }

  /** Falls silent at once and suspends. The loop comes back on `wake`. */
  sleep(): void {
    this.#awake = false;
    this.#mixer?.stop();
  }

  /** Ends the loop, lets the sounds already playing ring out, then suspends. */
  finish(): void {
    this.loop(undefined);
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
  }

  #startLoop(): void {
    this.#runningMixer?.loop(this.#loop === undefined ? undefined : this.#sounds.next(this.#loop, true));
  }

  /** Brings sound back after a refusal or an interruption. Only a new context cures a stopped clock. */
  #recover(): void {
    const mixer = this.#runningMixer;
    if (!mixer?.isStalled()) return mixer?.retry();
    mixer.close();
    this.#mixer = undefined;
    this.#start();
  }
}
