export class FakeBuffer {
  length: number;
  duration: number;
  constructor({ length, sampleRate }: { length: number; sampleRate: number }) {
    this.length = length;
    this.duration = length / sampleRate;
    FakeBuffer.made++;
  }
  static made = 0;
  copyToChannel() {}
}

class FakeNode {
  output: FakeGain | undefined;
  connect(output: FakeGain) {
    this.output = output;
  }
  disconnect() {
    this.output = undefined;
  }
}

class FakeGain extends FakeNode {
  gain = {
    value: 1,
    /** Each change that was asked for. */
    targets: [] as { target: number; at: number }[],
    setTargetAtTime(target: number, at: number) {
      this.value = target;
      this.targets.push({ target, at });
    },
    cancelScheduledValues() {},
  };
}

class FakeSource extends FakeNode {
  buffer!: FakeBuffer;
  loop = false;
  stopsAt: number | undefined;
  onended = () => {};
  playbackRate = { value: 1 };
  startsAt = 0;
  offset = 0;
  addEventListener() {}
  start(when: number, offset = 0) {
    this.startsAt = when;
    this.offset = offset;
  }
  stop(when: number) {
    this.stopsAt = when;
  }
  /** The gain that this source is heading for, through every node on its way out. */
  get level() {
    let level = 1;
    for (let node = this.output; node; node = node.output) level *= node.gain.value;
    return level;
  }
}

/** An AudioContext whose state and clock a test sets by hand. */
export class FakeContext {
  static all: FakeContext[] = [];
  static refusing = false;
  state = 'suspended';
  currentTime = 0;
  destination = new FakeGain();
  sources: FakeSource[] = [];

  constructor() {
    FakeContext.all.push(this);
  }
  async resume() {
    if (FakeContext.refusing) throw new Error('Not allowed');
    this.state = 'running';
  }
  async suspend() {
    this.state = 'suspended';
  }
  async close() {
    this.state = 'closed';
  }
  createGain() {
    return new FakeGain();
  }
  createBufferSource() {
    this.sources.push(new FakeSource());
    return this.sources.at(-1);
  }
  /** Ends everything but the loops that nobody has stopped. */
  ringOut() {
    const ending = this.sources.filter((source) => !source.loop || source.stopsAt !== undefined);
    this.sources = this.sources.filter((source) => !ending.includes(source));
    for (const source of ending) source.onended();
  }
}
