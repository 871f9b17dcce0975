// The field guide's page for one species: a large picture that turns, and acts out its clips.
import { ClipView } from './clip_view.mjs';
import { find, findDialog } from './elements.mjs';

/**
 * @typedef {object} Finder Connects the guide to the world.
 * @property {(species: string) => boolean} isAbout Whether one is in the world now.
 * @property {(species: string) => void} follow
 */

const dialog = findDialog('#species');
const picture = find('#species-picture canvas', HTMLCanvasElement);
const clipButtons = find('#species-clips', HTMLElement);
const findButton = find('#species-find', HTMLButtonElement);

/** @type {import('../module/types.js').Facing[]} */
const facings = ['se', 's', 'sw', 'w', 'nw', 'n', 'ne', 'e'];
/** @type {Record<string, string | undefined>} The stock clips that are on offer, with their buttons' labels. */
const clipLabels = { idle: 'Idle', move: 'Move', run: 'Hurry', swim: 'Swim', fly: 'Fly', jump: 'Jump', eat: 'Eat', drink: 'Drink', call: 'Call', attack: 'Attack', sleep: 'Sleep' };
/** In CSS pixels to each of the sprite's. */
const maxZoom = 5;

export class SpeciesPage {
  #pack;
  #finder;
  #shown = { species: '', seed: 1, clip: 'move', facing: facings[0] };
  /** @type {ClipView | undefined} */
  #view;

  /**
   * @param {import('../module/types.js').Pack} pack
   * @param {Finder} finder
   */
  constructor(pack, finder) {
    this.#pack = pack;
    this.#finder = finder;
    find('#species-turn', HTMLButtonElement).addEventListener('click', () => {
      this.#show({ facing: facings[(facings.indexOf(this.#shown.facing) + 1) % facings.length] });
    });
    find('#species-another', HTMLButtonElement).addEventListener('click', () => this.#show({ seed: (this.#shown.seed + 1) % 2 ** 32 }));
    findButton.addEventListener('click', () => {
      document.querySelectorAll('dialog').forEach((open) => open.close());
      finder.follow(this.#shown.species);
    });
  }

  /**
   * @param {string} species
   * @param {number} [seed] Picks the specimen.
   */
  open(species, seed = 1) {
    find('#species-name', HTMLElement).textContent = this.#pack.species.find(({ id }) => id === species)?.name ?? species;
    const clips = new Set(this.#pack.clips(species).map(({ id }) => id));
    clipButtons.replaceChildren(...Object.keys(clipLabels).filter((clip) => clips.has(clip)).map((clip) => this.#makeClipButton(clip)));
    findButton.disabled = !this.#finder.isAbout(species);
    findButton.textContent = findButton.disabled ? 'None nearby' : 'Find one';
    dialog.showModal();
    this.#show({ species, seed, clip: 'move', facing: facings[0] });
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    if (dialog.open) this.#view?.advance(seconds);
  }

  /**
   * @param {string} clip
   * @returns {HTMLButtonElement}
   */
  #makeClipButton(clip) {
    const button = Object.assign(document.createElement('button'), { type: 'button', className: 'chip', value: clip, textContent: clipLabels[clip] });
    button.addEventListener('click', () => this.#show({ clip }));
    return button;
  }

  /** @param {Partial<{ species: string, seed: number, clip: string, facing: import('../module/types.js').Facing }>} changes */
  #show(changes) {
    this.#shown = { ...this.#shown, ...changes };
    clipButtons.querySelectorAll('button').forEach((button) => button.setAttribute('aria-pressed', String(button.value === this.#shown.clip)));
    this.#view = new ClipView(picture, this.#pack, this.#shown, maxZoom);
  }
}
