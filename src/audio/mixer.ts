import { MUSIC_LEVEL, MusicPlayer } from './music-player.ts';
import { PEAK } from './synth.ts';

/** Gains change with this time constant, in seconds, because a jump would click. */
const RAMP_SECONDS = 0.004;
/** After this long, a fade to zero is inaudible. */
const FADE_SECONDS = 0.04;
/** Leaves time for the fade to get through the device's buffers. */
const SUSPEND_DELAY_MS = 150;
/** About a frame. The default is the least that the device can do, which wakes it several times as often. */
const LATENCY_SECONDS = 0.02;
const STALL_MS = 1000;
/** The music is turned down under a sound that is longer than this. Under each dot, it would flutter. */
const DUCKS_FROM_SECONDS = 0.2;

/** One AudioContext, with a source for each sound, a master gain, a gain for the loop, and the music. */
export class Mixer {
  #context = new AudioContext({ latencyHint: LATENCY_SECONDS });
  #master = this.#context.createGain();
  readonly music = new MusicPlayer(this.#context, this.#master);
  #volume = 0;
  #gain = 0;
  /** Each sounding source, with the time at which it began. */
  #sources = new Map<AudioBufferSourceNode, number>();
  #loop: { source: AudioBufferSourceNode; fader: GainNode } | undefined;
  #whenQuiet: (() => void) | undefined;
  #suspendTimer: ReturnType<typeof setTimeout> | undefined;
  #clock = 0;
  #clockMovedAt = performance.now();

  constructor() {
    this.#master.gain.value = 0;
    this.#master.connect(this.#context.destination);
  }

  /** Whether the clock has stood still for too long, whatever state the context claims to be in. */
  isStalled(): boolean {
    const { currentTime } = this.#context;
    if (currentTime !== this.#clock) this.#clockMovedAt = performance.now();
    this.#clock = currentTime;
    return performance.now() - this.#clockMovedAt > STALL_MS;
  }

  /** Resumes after creation, `stop` or `stopWhenQuiet`. */
  start(): void {
    clearTimeout(this.#suspendTimer);
    this.#whenQuiet = undefined;
    this.#clockMovedAt = performance.now();
    // Unconditional, because a suspension may be under way while the state still reads "running".
    this.#context.resume().catch(ignoreRefusal);
  }

  retry(): void {
    if (this.#context.state !== 'running') this.#context.resume().catch(ignoreRefusal);
  }

  /** Fades everything out, then suspends. */
  stop(): void {
    this.#whenQuiet = this.#loop = undefined;
    this.music.stop();
    for (const source of this.#sources.keys()) source.stop(this.#context.currentTime + FADE_SECONDS);
    this.setVolume(0);
    clearTimeout(this.#suspendTimer);
    this.#suspendTimer = setTimeout(
      () => void this.#context.suspend().catch(ignoreRefusal),
      SUSPEND_DELAY_MS,
    );
  }

  stopWhenQuiet(): void {
    if (this.#sources.size && !this.isStalled()) this.#whenQuiet = () => this.stop();
    else this.stop();
  }

  close(): void {
    this.#context.close().catch(ignoreRefusal);
  }

  setVolume(volume: number): void {
    this.#volume = volume;
    this.#limitGain();
  }

  play(buffer: AudioBuffer, semitones: number): void {
    // Sounds would pile up behind a stopped clock, and all burst out when it restarts.
    if (this.isStalled()) return;
    for (const [source, began] of this.#sources) {
      // A copy that starts at the same instant would only double the level.
      if (source.buffer === buffer && began === this.#clock) return;
    }
    this.#add(buffer, this.#master).playbackRate.value = 2 ** (semitones / 12);
    if (buffer.duration > DUCKS_FROM_SECONDS) this.music.duck(buffer.duration);
  }

  /** Ends the music with this bar, which rings out and is stopped as any other sound is. */
  sting(buffer: AudioBuffer): void {
    if (!this.isStalled()) this.#follow(this.music.endWith(buffer));
  }

  /** Crossfades from the current loop, if any, to this one, if any. */
  loop(buffer: AudioBuffer | undefined): void {
    if (this.#loop) {
      this.#ramp(this.#loop.fader, 0);
      this.#loop.source.stop(this.#context.currentTime + FADE_SECONDS);
      this.#loop = undefined;
    }
    this.music.duckUnderLoop(!!buffer);
    if (!buffer) return;
    const fader = this.#context.createGain();
    fader.gain.value = 0;
    fader.connect(this.#master);
    this.#ramp(fader, 1);
    this.#loop = { source: this.#add(buffer, fader), fader };
    this.#loop.source.loop = true;
  }

  #add(buffer: AudioBuffer, output: GainNode): AudioBufferSourceNode {
    const source = this.#context.createBufferSource();
    source.buffer = buffer;
    source.connect(output);
    this.#follow(source, output === this.#master ? source : output);
    // When the gain is being lowered for this sound, it waits for that, or it could clip.
    source.start(this.#gain < this.#volume ? this.#context.currentTime + 4 * RAMP_SECONDS : 0);
    return source;
  }

  /** Counts a source among those that are sounding, and disconnects `last` when it ends. */
  #follow(source: AudioBufferSourceNode, last: AudioNode = source): void {
    source.onended = (): void => {
      last.disconnect();
      this.#sources.delete(source);
      this.#limitGain();
      if (!this.#sources.size) this.#whenQuiet?.();
    };
    this.#sources.set(source, this.#context.currentTime);
    this.#limitGain();
  }

  /** Lowers the gain so that overlapping sounds cannot clip. It is cheaper than a compressor. */
  #limitGain(): void {
    const gain = Math.min(this.#volume, 1 / ((this.#sources.size + MUSIC_LEVEL) * PEAK));
    if (gain !== this.#gain) this.#ramp(this.#master, (this.#gain = gain));
  }

  #ramp(node: GainNode, gain: number): void {
    node.gain.setTargetAtTime(gain, this.#context.currentTime, RAMP_SECONDS);
  }
}

/** A browser may refuse any change of state. The next tap tries again. */
function ignoreRefusal(): void {}
