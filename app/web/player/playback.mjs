// Runs one world at a time on a canvas.

/** @typedef {import('../module/types.js').Pack} Pack */
/** @typedef {import('../module/types.js').World} World */

const millisecondsPerTick = 1000 / 60;
/** A hidden tab does not catch up on more than this. */
const mostTicksPerFrame = 6;
/** Ground is seen at a slant, so a pixel down the frame covers this much of it. */
const groundPerRow = 2;

export class Playback {
  #pack;
  #context;
  /** @type {World | undefined} */
  #world;
  #tick = 0;
  #focus = { x: 0, y: 0 };
  #request = 0;

  /**
   * @param {Pack} pack
   * @param {HTMLCanvasElement} canvas
   */
  constructor(pack, canvas) {
    this.#pack = pack;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  }

  /**
   * @param {import('./settings.mjs').Settings} settings
   * @param {number} ticks To run before the first frame.
   */
  restart(settings, ticks) {
    const world = this.#pack.createWorld(settings);
    this.#world?.dispose();
    this.#world = world;
    this.#focus = { x: 0, y: 0 };
    this.#tick = 0;
    this.#advance(ticks);
  }

  /** @returns {number} */
  get tick() {
    return this.#tick;
  }

  /** @returns {string | undefined} */
  get hash() {
    return this.#world?.hash();
  }

  /** @returns {boolean} */
  get playing() {
    return this.#request !== 0;
  }

  /** @param {boolean} playing */
  set playing(playing) {
    cancelAnimationFrame(this.#request);
    let clock = performance.now();
    /** @param {number} now */
    const frame = (now) => {
      const ticks = Math.max(0, Math.round((now - clock) / millisecondsPerTick));
      clock += ticks * millisecondsPerTick;
      if (ticks > 0) this.#advance(Math.min(ticks, mostTicksPerFrame));
      this.#request = requestAnimationFrame(frame);
    };
    this.#request = playing ? requestAnimationFrame(frame) : 0;
  }

  /**
   * Drags the land by a distance in frame pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.#focus = { x: this.#focus.x - right, y: this.#focus.y - groundPerRow * down };
    this.#world?.focus(this.#focus.x, this.#focus.y);
    if (!this.playing) this.#advance(0);
  }

  /** @param {number} ticks */
  #advance(ticks) {
    this.#world?.step(ticks);
    this.#tick += ticks;
    this.#world?.draw(this.#context);
  }
}
