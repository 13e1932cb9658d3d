import { SAMPLE_RATE } from './synth.ts';
import { BEATS_PER_BAR, type Tune } from './tune.ts';

/** The most that music is of a sound's level, which leaves room for the sounds over it. */
export const MUSIC_LEVEL = 0.5;
/** What is left of the music under a sound or a loop. */
export const DUCKED = 0.5;
/** Time constants, in seconds. */
const FADE = 0.01;
const RECOVERY = 0.15;
/** After this many seconds, a fade is over. */
const FADE_END = 8 * FADE;
/** A change is never asked for sooner than this, or the audio thread could miss it. */
const LEAD_SECONDS = 0.03;

interface Playing {
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

/** Loops a tune's layers in step with one another, and changes them only on a beat. */
export class MusicPlayer {
  readonly #context: AudioContext;
  readonly #output: GainNode;
  readonly #ducker: GainNode;
  readonly #playing = new Map<AudioBuffer, Playing>();
  /** With those that are waiting for a beat to end on. */
  readonly #sounding = new Set<AudioBufferSourceNode>();
  /** The context's time at the tune's beginning. */
  #origin = 0;
  #beatSeconds = 1;
  #isUnderLoop = false;
  #duckedUntil = 0;

  constructor(context: AudioContext, output: GainNode) {
    this.#context = context;
    this.#output = context.createGain();
    this.#ducker = context.createGain();
    this.#ducker.connect(this.#output);
    this.#output.connect(output);
  }

  /** Seconds into the tune, counting its repeats. Undefined while it is silent. */
  get position(): number | undefined {
    return this.#playing.size > 0 ? Math.max(this.#context.currentTime - this.#origin, 0) : undefined;
  }

  /** The context's time at the next beat, or as soon as can be if no music is playing. */
  get nextBeat(): number {
    const soonest = this.#context.currentTime + LEAD_SECONDS;
    if (this.#playing.size === 0) return soonest;
    return this.#origin + this.#beatSeconds * Math.ceil((soonest - this.#origin) / this.#beatSeconds);
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.#output.gain.setTargetAtTime(MUSIC_LEVEL * volume, this.#context.currentTime, FADE);
  }

  /** From the next beat, plays just these layers. If it was silent, it begins `from` seconds into the tune. */
  play(tune: Tune, layers: readonly AudioBuffer[], from: number): void {
    const at = this.nextBeat;
    if (this.#playing.size === 0) this.#origin = at - from;
    this.#beatSeconds = tune.barSamples / SAMPLE_RATE / BEATS_PER_BAR;
    for (const buffer of this.#playing.keys()) if (!layers.includes(buffer)) this.#end(buffer, at);
    for (const buffer of layers) {
      if (this.#playing.has(buffer)) continue;
      const playing = this.#start(buffer, at, (at - this.#origin) % buffer.duration);
      playing.source.loop = true;
      this.#playing.set(buffer, playing);
    }
  }

  /** Ends the tune on the next beat with one bar of its own, and returns that bar's source. */
  endWith(sting: AudioBuffer): AudioBufferSourceNode {
    const at = this.nextBeat;
    for (const buffer of this.#playing.keys()) this.#end(buffer, at);
    return this.#start(sting, at, 0).source;
  }

  /** At once, under the mixer's own fade. */
  stop(): void {
    this.#playing.clear();
    for (const source of this.#sounding) source.stop(this.#context.currentTime + FADE_END);
  }

  /** Turns the music down for so many seconds. */
  duck(seconds: number): void {
    this.#duckedUntil = Math.max(this.#duckedUntil, this.#context.currentTime + seconds);
    this.#followDucking();
  }

  duckUnderLoop(isLooping: boolean): void {
    this.#isUnderLoop = isLooping;
    this.#followDucking();
  }

  #followDucking(): void {
    const { gain } = this.#ducker;
    const now = this.#context.currentTime;
    gain.cancelScheduledValues(now);
    if (this.#isUnderLoop || this.#duckedUntil > now) gain.setTargetAtTime(DUCKED, now, FADE);
    if (!this.#isUnderLoop) gain.setTargetAtTime(1, Math.max(this.#duckedUntil, now), RECOVERY);
  }

  #start(buffer: AudioBuffer, at: number, offset: number): Playing {
    const source = this.#context.createBufferSource();
    const fader = this.#context.createGain();
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(1, at, FADE);
    fader.connect(this.#ducker);
    source.buffer = buffer;
    source.connect(fader);
    this.#sounding.add(source);
    source.addEventListener('ended', () => {
      fader.disconnect();
      this.#sounding.delete(source);
    });
    source.start(at, offset);
    return { source, fader };
  }

  #end(buffer: AudioBuffer, at: number): void {
    const { source, fader } = this.#playing.get(buffer)!;
    this.#playing.delete(buffer);
    fader.gain.cancelScheduledValues(at);
    fader.gain.setTargetAtTime(0, at, FADE);
    source.stop(at + FADE_END);
  }
}
