// Plays one clip of one species over and over, on a canvas.
import { boundsOf, drawPortrait, fitPortrait } from './portrait.mjs';

/** A clip that does not loop holds its last frame for this long, in seconds, before it starts again. */
const holdSeconds = 0.8;

/**
 * @param {import('../module/types.js').Pack} pack
 * @param {string} species
 * @param {string} clip
 * @returns {import('../module/types.js').Animal['mode']} Whether the clip takes place on land, in water or in the air.
 */
function modeOf(pack, species, clip) {
  if (clip === 'swim' || clip === 'fly') return clip;
  const clips = pack.clips(species).map(({ id }) => id);
  // A species' `move` clip is that of its usual way of getting about.
  /** @param {string} other */
  const movesBy = (other) => clips.includes(other) && pack.sprite({ species, clip: other }).key === pack.sprite({ species, clip: 'move' }).key;
  if (movesBy('fly')) return clip === 'move' || clip === 'run' ? 'fly' : 'walk';
  return movesBy('swim') ? 'swim' : 'walk';
}

export class ClipView {
  #canvas;
  #clip;
  #frames;
  #bounds;
  #shownFrame = -1;
  #seconds = 0;

  /**
   * Draws every frame, which takes a few milliseconds.
   * @param {HTMLCanvasElement} canvas It must be laid out, in a backdrop that has a size of its own.
   * @param {import('../module/types.js').Pack} pack
   * @param {Omit<import('../module/types.js').SpriteRequest, 'frame'> & { clip: string }} request
   * @param {number} maxZoom In CSS pixels to each of the sprite's.
   */
  constructor(canvas, pack, request, maxZoom) {
    const clips = pack.clips(request.species);
    const clip = clips.find(({ id }) => id === request.clip) ?? clips[0];
    this.#canvas = canvas;
    this.#clip = clip;
    this.#frames = Array.from({ length: clip.frames }, (_, frame) => pack.sprite({ ...request, clip: clip.id, frame }));
    this.#bounds = boundsOf(this.#frames);
    fitPortrait(canvas, this.#bounds, maxZoom);
    canvas.parentElement?.setAttribute('data-mode', modeOf(pack, request.species, clip.id));
    this.advance(0);
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const { frames, loops, seconds: length } = this.#clip;
    this.#seconds = (this.#seconds + seconds) % (loops ? length : length + holdSeconds);
    const frame = Math.min(Math.floor((this.#seconds / length) * frames) || 0, frames - 1);
    if (frame === this.#shownFrame) return;
    this.#shownFrame = frame;
    drawPortrait(this.#canvas, this.#bounds, this.#frames[frame]);
  }
}
