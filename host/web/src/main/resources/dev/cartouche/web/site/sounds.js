// Effects and music on Web Audio.

/** @typedef {{buffer: AudioBuffer, speed: number}} Clip */
/**
 * A loop, or pieces played end to end.
 * @typedef {{level: GainNode, sources: Set<AudioBufferSourceNode>, loop?: Clip, endsAt: number}} Music
 */

// The kit's own rate, so that its pieces of music join on a sample.
const RATE = 32000;
const MOST_EFFECTS = 32;
const VOLUME_SECONDS = 0.03;
// Time for a piece to reach the audio thread before it is due.
const LEAD_SECONDS = 0.05;

export class Sounds {
  #context = new AudioContext({ sampleRate: RATE });
  #effects = new GainNode(this.#context);
  #music = new GainNode(this.#context);
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  /** @type {Music | null} */
  #current = null;
  #allowed = false;

  constructor() {
    // A compressor adds gain to make up for what it could take off, which is taken back here.
    const limiter = new DynamicsCompressorNode(this.#context, {
      threshold: -2,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    limiter
      .connect(new GainNode(this.#context, { gain: 0.877 }))
      .connect(this.#context.destination);
    this.#effects.connect(limiter);
    this.#music.connect(limiter);
    // Browsers allow sound only after a touch or a key.
    for (const type of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
      addEventListener(type, () => this.#follow(true), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#follow(this.#allowed));
  }

  /**
   * @param {Int16Array} samples
   * @param {number} rate
   * @param {number} channels
   * @returns {Clip}
   */
  clip(samples, rate, channels) {
    // Every browser takes these rates; a sound of another is sped up or slowed to match.
    const sampleRate = Math.min(96000, Math.max(8000, rate));
    const length = samples.length / channels;
    const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: channels });
    for (let channel = 0; channel < channels; channel++) {
      const plane = buffer.getChannelData(channel);
      for (let frame = 0; frame < length; frame++) {
        plane[frame] = samples[frame * channels + channel] / 32767;
      }
    }
    return { buffer, speed: rate / sampleRate };
  }

  /**
   * @param {Clip} clip
   * @param {number} gain
   * @param {number} pitch
   * @param {number} pan
   */
  play(clip, gain, pitch, pan) {
    // Effects from before the first touch would all sound at once when it came.
    if (!this.#allowed || document.hidden) {
      return;
    }
    if (this.#playing.size >= MOST_EFFECTS) {
      const [oldest] = this.#playing;
      oldest.stop();
      this.#playing.delete(oldest);
    }
    // The panner takes 3 dB off a mono sound in the middle.
    const level = gain * (clip.buffer.numberOfChannels === 1 ? Math.SQRT2 : 1);
    const source = this.#source(clip, pitch, this.#playing);
    source
      .connect(new StereoPannerNode(this.#context, { pan }))
      .connect(new GainNode(this.#context, { gain: level }))
      .connect(this.#effects);
    source.start();
  }

  /**
   * @param {Clip} loop
   * @param {number} gain
   * @param {number} seconds
   */
  music(loop, gain, seconds) {
    if (this.#current?.loop === loop) {
      this.#fade(this.#current.level, gain, seconds);
      return;
    }
    const music = this.#begin(gain, seconds);
    const source = this.#source(loop, 1, music.sources);
    music.loop = loop;
    source.loop = true;
    source.connect(music.level);
    source.start();
  }

  /**
   * @param {Clip} first
   * @param {number} gain
   * @param {number} seconds
   */
  startQueue(first, gain, seconds) {
    this.#begin(gain, seconds);
    this.queue(first);
  }

  /** @param {Clip} next */
  queue(next) {
    const music = this.#current;
    if (music && !music.loop) {
      const now = this.#context.currentTime;
      const at = music.endsAt > now ? music.endsAt : Math.ceil((now + LEAD_SECONDS) * RATE) / RATE;
      const source = this.#source(next, 1, music.sources);
      source.connect(music.level);
      source.start(at);
      music.endsAt = at + next.buffer.duration / next.speed;
    }
  }

  queuedSeconds() {
    const music = this.#current;
    return music && !music.loop ? Math.max(0, music.endsAt - this.#context.currentTime) : Infinity;
  }

  /** @param {number} seconds */
  stopMusic(seconds) {
    const music = this.#current;
    this.#current = null;
    if (music) {
      this.#fade(music.level, 0, seconds);
      for (const source of music.sources) {
        source.stop(this.#context.currentTime + seconds);
      }
    }
  }

  /**
   * @param {number} effects
   * @param {number} music
   */
  volume(effects, music) {
    this.#fade(this.#effects, effects, VOLUME_SECONDS);
    this.#fade(this.#music, music, VOLUME_SECONDS);
  }

  /**
   * @param {number} gain
   * @param {number} seconds
   */
  #begin(gain, seconds) {
    this.stopMusic(seconds);
    const level = new GainNode(this.#context, { gain: 0 });
    level.connect(this.#music);
    this.#fade(level, gain, seconds);
    this.#current = /** @type {Music} */ ({ level, sources: new Set(), endsAt: 0 });
    return this.#current;
  }

  /**
   * @param {Clip} clip
   * @param {number} pitch
   * @param {Set<AudioBufferSourceNode>} group holds it until it ends
   */
  #source(clip, pitch, group) {
    const options = { buffer: clip.buffer, playbackRate: clip.speed * pitch };
    const source = new AudioBufferSourceNode(this.#context, options);
    group.add(source);
    source.onended = () => group.delete(source);
    return source;
  }

  /**
   * @param {GainNode} node
   * @param {number} to
   * @param {number} seconds
   */
  #fade({ gain }, to, seconds) {
    const now = this.#context.currentTime;
    const from = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(from, now);
    gain.linearRampToValueAtTime(to, now + seconds);
  }

  /** @param {boolean} allowed */
  #follow(allowed) {
    this.#allowed = allowed;
    if (document.hidden) {
      this.#context.suspend();
    } else if (allowed && this.#context.state !== "running") {
      this.#context.resume().catch(console.warn);
    }
  }
}
