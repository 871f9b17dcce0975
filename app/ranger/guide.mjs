// The field guide plays any clip of any species and seed. It needs the pack, but no world.
import { toCanvas } from './draw.mjs';

/** @type {import('faunakit').Facing[]} */
const facings = ['se', 's', 'sw', 'w', 'nw', 'n', 'ne', 'e'];

/** @param {import('faunakit').Pack} pack @param {HTMLDialogElement} dialog */
export function makeGuide(pack, dialog) {
  const [species, clip] = Array.from(dialog.querySelectorAll('select'));
  const seed = dialog.querySelectorAll('input')[0];
  const canvas = dialog.querySelectorAll('canvas')[0];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let turns = 0;
  const listClips = () =>
    clip.replaceChildren(...pack.clips(species.value).map(({ id }) => new Option(id.replaceAll('_', ' '), id, false, id === 'move')));
  species.append(...pack.species.map(({ id, name }) => new Option(name, id)));
  species.onchange = listClips;
  canvas.onclick = () => turns++;
  return {
    open(animal = { species: pack.species[0].id, seed: 1 }) {
      species.value = animal.species;
      seed.value = String(animal.seed);
      listClips();
      dialog.showModal();
    },
    draw(seconds = 0) {
      const playing = pack.clips(species.value)[clip.selectedIndex];
      const frame = Math.floor((seconds / playing.seconds) * playing.frames) % playing.frames;
      const facing = facings[turns % facings.length];
      const sprite = pack.sprite({ species: species.value, seed: Number(seed.value) >>> 0, clip: playing.id, facing, frame });
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.drawImage(toCanvas(sprite), canvas.width / 2 - sprite.anchorX, canvas.height - 12 - sprite.anchorY);
    },
  };
}
