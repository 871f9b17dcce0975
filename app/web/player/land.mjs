// The shape of the land: how it is foreshortened, and how far a camera may go.

/** @typedef {import('../module/types.js').MapShape} MapShape */
/** @typedef {import('../module/types.js').Point} Point */
/** @typedef {import('../module/types.js').Size} Size */

/** The frame's pixels that may show past a map's edge, so that an animal there can be seen whole. */
const border = 24;

/**
 * @param {number} value
 * @param {number} middle
 * @param {number} reach With none, or less, it gives the middle.
 * @returns {number} The nearest value that is within `reach` of the middle.
 */
function keepNear(value, middle, reach) {
  return reach > 0 ? Math.min(Math.max(value, middle - reach), middle + reach) : middle;
}

export class Land {
  #shape;

  /** @param {MapShape} [shape] Generated land has none, since it is endless. */
  constructor(shape) {
    this.#shape = shape;
  }

  /** @returns {number} The pixels of ground that one row of the frame covers. Isometric ground is seen at a slant. */
  get groundPerRow() {
    return this.#shape?.projection === 'top_down' ? 1 : 2;
  }

  /** @returns {Point} Where the runtime starts its camera. */
  get middle() {
    if (!this.#shape) return { x: 0, y: 0 };
    const { projection, width, height, tileSize } = this.#shape;
    if (projection === 'top_down') return { x: (width * tileSize) / 2, y: (height * tileSize) / 2 };
    return { x: ((width - height) * tileSize) / 4, y: ((width + height) * tileSize) / 4 };
  }

  /**
   * @param {Point} point
   * @param {Size} view In the frame's pixels.
   * @returns {Point} The nearest place for a camera that keeps the map on the screen.
   */
  confine({ x, y }, view) {
    if (!this.#shape) return { x, y };
    const { projection, width, height, tileSize } = this.#shape;
    const [halfColumns, halfRows] = [(width * tileSize) / 2, (height * tileSize) / 2];
    if (projection === 'top_down') {
      return { x: keepNear(x, halfColumns, halfColumns - view.width / 2 + border), y: keepNear(y, halfRows, halfRows - view.height / 2 + border) };
    }

    // A diamond cannot fill the screen at its tips, so the camera keeps as far in as still lets each tip show.
    const inset = Math.min(view.width / 2, view.height - border) - border;
    const alongColumns = keepNear(y + x, halfColumns, halfColumns - inset);
    const alongRows = keepNear(y - x, halfRows, halfRows - inset);
    return { x: (alongColumns - alongRows) / 2, y: (alongColumns + alongRows) / 2 };
  }
}
