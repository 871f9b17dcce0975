// The controls for place, seed, season and hour.
import { formatClock, namePlace } from './captions.mjs';
import { find, findDialog } from './elements.mjs';

/** @typedef {import('./address.mjs').Settings} Settings */
/** @typedef {Pick<Settings, 'biome' | 'map'>} Place */

const dialog = findDialog('#settings');
const form = find('#settings form', HTMLFormElement);
const placeField = find('[name=place]', HTMLSelectElement);
const seedField = find('[name=seed]', HTMLInputElement);
const hourField = find('[name=hour]', HTMLInputElement);

/** Shuffled seeds are short enough to read out. */
const shuffledSeeds = 100_000;

/**
 * Fills the list of places.
 * @param {import('../module/types.js').Pack} pack
 * @param {Place} current It is on offer too, since a link may give any mixture of biomes.
 * @returns {Place[]} In the order of the list.
 */
function offerPlaces(pack, current) {
  const biomeIds = pack.biomes.map(({ id }) => id);
  const mixtures = new Set([...biomeIds, biomeIds.join(), ...(current.map === undefined ? [current.biome] : [])]);
  const places = [
    ...[...mixtures].map((biome) => ({ biome, map: undefined })),
    ...pack.maps.map(({ id }) => ({ biome: id === current.map ? current.biome : undefined, map: id })),
  ];
  const wilds = Object.assign(document.createElement('optgroup'), { label: 'Endless land' });
  const maps = Object.assign(document.createElement('optgroup'), { label: 'Maps' });
  for (const place of places) (place.map === undefined ? wilds : maps).append(new Option(namePlace(pack, place), place.map === undefined ? place.biome : `map:${place.map}`));
  placeField.replaceChildren(wilds, ...(pack.maps.length > 0 ? [maps] : []));
  placeField.selectedIndex = places.findIndex(({ biome, map }) => biome === current.biome && map === current.map);
  return places;
}

/** @param {Settings} settings */
function showSettings({ seed, hour, season }) {
  seedField.valueAsNumber = seed;
  hourField.valueAsNumber = hour;
  find('#clock', HTMLElement).textContent = formatClock(hour);
  form.querySelectorAll('#seasons input').forEach((radio) => {
    const isChosen = radio.getAttribute('value') === season;
    /** @type {HTMLInputElement} */ (radio).checked = isChosen;
    radio.parentElement?.classList.toggle('chosen', isChosen);
  });
}

/**
 * @param {import('../module/types.js').Pack} pack
 * @param {import('./playback.mjs').Playback} playback
 */
export function offerSettings(pack, playback) {
  const places = offerPlaces(pack, playback.settings);
  /** @param {Partial<Settings>} changes Only these are read from the form, whose slider would round an hour such as 21.1. */
  const change = (changes) => {
    playback.change({ ...playback.settings, ...changes });
    showSettings(playback.settings);
  };

  placeField.addEventListener('change', () => change(places[placeField.selectedIndex]));
  seedField.addEventListener('change', () => {
    if (seedField.reportValidity()) change({ seed: seedField.valueAsNumber });
  });
  find('#shuffle', HTMLButtonElement).addEventListener('click', () => change({ seed: Math.floor(Math.random() * shuffledSeeds) }));
  find('#seasons', HTMLElement).addEventListener('change', () => change({ season: form.season.value }));
  hourField.addEventListener('input', () => {
    playback.showHour(hourField.valueAsNumber);
    showSettings(playback.settings);
  });
  hourField.addEventListener('change', () => change({ hour: hourField.valueAsNumber }));
  form.addEventListener('submit', (event) => event.preventDefault());
  find('#open-settings', HTMLButtonElement).addEventListener('click', () => dialog.showModal());
  showSettings(playback.settings);
}
