// Draws sprites on canvases of their own, as large as whole device pixels allow.
import { contextOf } from './elements.mjs';

/** @typedef {import('../module/types.js').Sprite} Sprite */
/** @typedef {import('../module/types.js').Size} Size */

/** @typedef {Size & { anchorX: number, anchorY: number }} Bounds */

/**
 * @param {Bounds[]} sprites
 * @returns {Bounds} The least that holds them all, with their anchors on one pixel.
 */
export function boundsOf(sprites) {
  /** @param {(sprite: Bounds) => number} measure */
  const most = (measure) => Math.max(...sprites.map(measure));
  const [anchorX, anchorY] = [most((sprite) => sprite.anchorX), most((sprite) => sprite.anchorY)];
  return { anchorX, anchorY, width: anchorX + most((sprite) => sprite.width - sprite.anchorX), height: anchorY + most((sprite) => sprite.height - sprite.anchorY) };
}

/**
 * Sizes a canvas for pictures of those bounds, within its parent.
 * @param {HTMLCanvasElement} canvas
 * @param {Size} bounds
 * @param {number} maxZoom In CSS pixels to each of the sprite's. It keeps an ant smaller than a bear.
 */
export function fitPortrait(canvas, { width, height }, maxZoom) {
  const shareOfHeight = 0.94;
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (canvas.parentElement);
  const zoom = Math.min(clientWidth / width, (clientHeight * shareOfHeight) / height, maxZoom);
  // A sprite that is too large even at one device pixel to each of its own is shrunk, rather than cut off.
  const scale = Math.floor(zoom * devicePixelRatio) || zoom * devicePixelRatio;
  Object.assign(canvas, { width, height });
  canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bounds} bounds Those that the canvas was fitted to.
 * @param {Sprite} sprite
 */
export function drawPortrait(canvas, bounds, sprite) {
  const context = contextOf(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  if (sprite.pixels.length === 0) return;
  const picture = context.createImageData(sprite.width, sprite.height);
  picture.data.set(sprite.pixels);
  context.putImageData(picture, bounds.anchorX - sprite.anchorX, bounds.anchorY - sprite.anchorY);
}
