// The field guide's list: every species of the pack, on the move.
import { ClipView } from './clip_view.mjs';
import { find, findDialog } from './elements.mjs';

const dialog = findDialog('#guide');
const list = find('#guide-list', HTMLElement);

/** In CSS pixels to each of the sprite's. Nearly every species fits at this, so their sizes compare. */
const maxZoom = 2;
/** The time that one frame may spend on drawing new entries, so that a long list scrolls smoothly. */
const drawingMilliseconds = 8;

export class FieldGuide {
  #pack;
  /** @type {Set<Element>} The entries that are scrolled into view. */
  #visible = new Set();
  /** @type {Map<Element, ClipView>} Each is made when its entry first shows. */
  #views = new Map();

  /**
   * @param {import('../module/types.js').Pack} pack
   * @param {(species: string) => void} onChoose
   */
  constructor(pack, onChoose) {
    this.#pack = pack;
    const observer = new IntersectionObserver((changes) => {
      for (const { target, isIntersecting } of changes) {
        if (isIntersecting) this.#visible.add(target);
        else this.#visible.delete(target);
      }
    });
    for (const { id, name } of [...pack.species].sort((a, b) => a.name.localeCompare(b.name))) {
      const backdrop = Object.assign(document.createElement('span'), { className: 'backdrop' });
      backdrop.append(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }));
      const entry = Object.assign(document.createElement('button'), { type: 'button', value: id });
      entry.append(backdrop, name);
      entry.addEventListener('click', () => onChoose(id));
      list.appendChild(document.createElement('li')).append(entry);
      observer.observe(entry);
    }
    find('#guide-count', HTMLElement).textContent = `${pack.species.length} species`;
    find('#open-guide', HTMLButtonElement).addEventListener('click', () => dialog.showModal());
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    if (!dialog.open) return;
    const deadline = performance.now() + drawingMilliseconds;
    for (const entry of this.#visible) {
      if (!this.#views.has(entry) && performance.now() < deadline) this.#views.set(entry, this.#makeView(/** @type {HTMLButtonElement} */ (entry)));
      this.#views.get(entry)?.advance(seconds);
    }
  }

  /**
   * @param {HTMLButtonElement} entry
   * @returns {ClipView}
   */
  #makeView(entry) {
    return new ClipView(/** @type {HTMLCanvasElement} */ (entry.querySelector('canvas')), this.#pack, { species: entry.value, clip: 'move' }, maxZoom);
  }
}
