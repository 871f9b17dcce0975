// Shows which animal is being followed: a marker over it, and a card that names it and says what it is doing.
import { describeActivity } from './activities.mjs';
import { find, setText } from './elements.mjs';
import { showNotice } from './notice.mjs';
import { boundsOf, drawPortrait, fitPortrait } from './portrait.mjs';

/** @typedef {import('../module/types.js').Animal} Animal */

const card = find('#card', HTMLElement);
const portrait = find('#card canvas', HTMLCanvasElement);
const nameLabel = find('#card-name', HTMLElement);
const activityLabel = find('#card-activity', HTMLElement);
const marker = find('#marker', HTMLElement);

/** In CSS pixels to each of the sprite's. */
const maxPortraitZoom = 2;

export class AnimalCard {
  #names;
  #playback;
  #screen;
  /** @type {{ id: number, spriteKey: number, bounds: import('./portrait.mjs').Bounds } | undefined} */
  #portrayed;

  /**
   * @param {import('../module/types.js').Pack} pack
   * @param {import('./playback.mjs').Playback} playback
   * @param {import('./screen.mjs').Screen} screen
   * @param {(animal: Animal) => void} onLookUp Called when the portrait is tapped.
   */
  constructor(pack, playback, screen, onLookUp) {
    this.#names = new Map(pack.species.map(({ id, name }) => [id, name]));
    this.#playback = playback;
    this.#screen = screen;
    find('#card-close', HTMLButtonElement).addEventListener('click', () => {
      playback.followedId = undefined;
    });
    find('#card-portrait', HTMLButtonElement).addEventListener('click', () => {
      if (playback.followed) onLookUp(playback.followed);
    });
  }

  /** Brings the card up to date with the frame that has just been drawn. */
  update() {
    const { world, followed, followedId } = this.#playback;
    card.hidden = marker.hidden = !followed;
    if (!followed) {
      if (followedId !== undefined) showNotice(`The ${nameLabel.textContent?.toLowerCase()} is gone.`, { seconds: 4 });
      this.#playback.followedId = undefined;
      return;
    }

    const target = typeof followed.target === 'number' ? world.animal(followed.target) : undefined;
    setText(nameLabel, this.#names.get(followed.species) ?? followed.species);
    setText(activityLabel, describeActivity(followed, target && this.#names.get(target.species)));

    const sprite = world.sprite(followed.id);
    const { zoom } = this.#screen;
    marker.style.transform = `translate(${Math.round(followed.screenX * zoom)}px, ${Math.round((followed.screenY - sprite.anchorY) * zoom)}px)`;
    this.#showPortrait(followed, sprite);
  }

  /**
   * The bounds only grow while one animal is followed, so that its portrait does not jump from frame to frame.
   * @param {Animal} animal
   * @param {import('../module/types.js').Sprite} sprite
   */
  #showPortrait({ id, mode }, sprite) {
    if (sprite.key === this.#portrayed?.spriteKey) return;
    const bounds = boundsOf(this.#portrayed?.id === id ? [this.#portrayed.bounds, sprite] : [sprite]);
    this.#portrayed = { id, spriteKey: sprite.key, bounds };
    portrait.parentElement?.setAttribute('data-mode', mode);
    fitPortrait(portrait, bounds, maxPortraitZoom);
    drawPortrait(portrait, bounds, sprite);
  }
}
