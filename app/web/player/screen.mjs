// Fills the screen with the world's frame, so that each of its pixels covers a whole number of the device's.

/** @typedef {import('../module/types.js').Point} Point */
/** @typedef {import('../module/types.js').Size} Size */

/** The pixels of a frame that is not zoomed: a little more than the 320 x 180 for which packs are made. */
const usualArea = 75_000;
/** In CSS pixels to each of the frame's. A large monitor shows more land, instead of larger pixels. */
const maxUsualZoom = 4;
/** Limits on zooming out, in the frame's pixels. They keep a phone quick, and all that is in view stocked with animals. */
const maxArea = 960 * 540;
const maxSide = 1080;
/** The limit on zooming in: the frame's pixels along its shorter side. */
const minSide = 64;

export class Screen {
  #stage;
  #canvas;
  /** @type {number | undefined} */
  #chosenZoom;
  /** Device pixels to each of the frame's. It is a whole number. */
  scale = 1;
  /** @type {Size} The frame's size. */
  view = { width: 320, height: 180 };

  /**
   * @param {HTMLElement} stage
   * @param {HTMLCanvasElement} canvas Its child, which it crops.
   * @param {number} [zoom] In CSS pixels to each of the frame's. By default it suits the screen.
   */
  constructor(stage, canvas, zoom) {
    this.#stage = stage;
    this.#canvas = canvas;
    this.#chosenZoom = zoom;
    this.fit();
  }

  /** @returns {number} CSS pixels to each of the frame's. */
  get zoom() {
    return this.scale / devicePixelRatio;
  }

  /** @returns {number | undefined} The zoom that a visitor or a link asked for, if any did. */
  get chosenZoom() {
    return this.#chosenZoom;
  }

  /** @param {number} scale It is rounded, and kept within the limits. */
  setScale(scale) {
    this.#chosenZoom = scale / devicePixelRatio;
    this.fit();
    this.#chosenZoom = Number(this.zoom.toFixed(2));
  }

  /** Follows the size of the stage and the density of the display. It is cheap when neither has changed. */
  fit() {
    const room = this.#stage.getBoundingClientRect();
    const [width, height] = [room.width, room.height].map((length) => Math.max(minSide, Math.round(length * devicePixelRatio)));
    const least = Math.ceil(Math.max(Math.sqrt((width * height) / maxArea), Math.max(width, height) / maxSide, devicePixelRatio / 2));
    const most = Math.floor(Math.min(width, height) / minSide);
    const usual = Math.floor(Math.min(Math.sqrt((width * height) / usualArea), maxUsualZoom * devicePixelRatio));
    const wanted = this.#chosenZoom === undefined ? usual : Math.round(this.#chosenZoom * devicePixelRatio);

    this.scale = Math.max(least, Math.min(wanted, most));
    this.view = { width: Math.ceil(width / this.scale), height: Math.ceil(height / this.scale) };
    // A transform counts in device pixels, where a width and height may be rounded to CSS pixels.
    this.#canvas.style.transform = `scale(${1 / devicePixelRatio}) scale(${this.scale})`;
  }

  /**
   * @param {Point} point A position or a distance on the stage, in CSS pixels.
   * @returns {Point} The same, in the frame's pixels.
   */
  toFrame({ x, y }) {
    return { x: x / this.zoom, y: y / this.zoom };
  }

  /**
   * @param {Point} point On the stage, in CSS pixels.
   * @returns {Point} Its distance from the frame's middle, in the frame's pixels.
   */
  fromMiddle(point) {
    const { x, y } = this.toFrame(point);
    return { x: x - Math.floor(this.view.width / 2), y: y - Math.floor(this.view.height / 2) };
  }
}
