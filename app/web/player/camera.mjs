// The point of the ground that is at the middle of the screen, and the ways in which it moves.

/** @typedef {import('../module/types.js').Point} Point */

/** The time in which a glide loses 63% of its speed, in seconds. */
const glideSeconds = 0.3;
/** A glide stops below this speed, in the frame's pixels a second. */
const slowestGlide = 8;
/** The time in which the camera closes 63% of the distance to what it follows, in seconds. */
const followSeconds = 0.25;

export class Camera {
  #land;
  #screen;
  #position;
  /** @type {Point | undefined} The land's speed over the screen, in the frame's pixels a second. */
  #glide;

  /**
   * @param {import('./land.mjs').Land} land
   * @param {{ view: import('../module/types.js').Size }} screen
   * @param {Partial<Point>} start The land's middle by default.
   */
  constructor(land, screen, { x = land.middle.x, y = land.middle.y }) {
    this.#land = land;
    this.#screen = screen;
    this.#position = { x, y };
  }

  /** @returns {Point} In whole pixels of ground, so that a link can give the very same frame. */
  get position() {
    const { x, y } = this.#land.confine(this.#position, this.#screen.view);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** @returns {boolean} */
  get isAtMiddle() {
    const { position } = this;
    return position.x === Math.round(this.#land.middle.x) && position.y === Math.round(this.#land.middle.y);
  }

  /** @param {Point} distance How far the land moves over the screen, in the frame's pixels. */
  drag(distance) {
    const { view } = this.#screen;
    const { x, y } = this.#land.confine(this.#position, view);
    this.#position = this.#land.confine({ x: x - distance.x, y: y - distance.y * this.#land.groundPerRow }, view);
  }

  /** @param {Point} [velocity] The land's, in the frame's pixels a second. With none, the glide stops. */
  glide(velocity) {
    this.#glide = velocity;
  }

  /**
   * Eases towards a point, as it shows on the screen.
   * @param {Point & { z: number }} target
   * @param {number} seconds Since the last frame.
   */
  approach(target, seconds) {
    this.#glide = undefined;
    const share = 1 - Math.exp(-seconds / followSeconds);
    const { x, y } = this.#position;
    this.drag({ x: (x - target.x) * share, y: ((y - target.y) / this.#land.groundPerRow + target.z) * share });
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    if (!this.#glide) return;
    const { x, y } = this.#glide;
    const speedKept = Math.exp(-seconds / glideSeconds);
    const travelSeconds = glideSeconds * (1 - speedKept);
    this.drag({ x: x * travelSeconds, y: y * travelSeconds });
    this.#glide = Math.hypot(x, y) * speedKept > slowestGlide ? { x: x * speedKept, y: y * speedKept } : undefined;
  }
}
