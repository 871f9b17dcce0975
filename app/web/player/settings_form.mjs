// The controls for biome, season, hour and seed.

/** @typedef {import('./settings.mjs').Settings} Settings */

const form = /** @type {HTMLFormElement} */ (document.querySelector('form'));
const clock = /** @type {HTMLElement} */ (document.querySelector('#clock'));
const shuffleButton = /** @type {HTMLButtonElement} */ (document.querySelector('#shuffle'));

/** Shuffled seeds are short enough to read out. */
const shuffledSeeds = 100_000;

/** @param {number} hour */
function showClock(hour) {
  const minutes = Math.round(hour * 60);
  clock.textContent = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/**
 * @param {import('../module/types.js').Entity[]} biomes
 * @returns {string[]} The values on offer.
 */
export function offerBiomes(biomes) {
  const options = biomes.map((biome) => new Option(biome.name, biome.id));
  if (biomes.length > 1) options.push(new Option('All, by climate', biomes.map((biome) => biome.id).join()));
  form.biome.replaceChildren(...options);
  return options.map((option) => option.value);
}

/**
 * Fills in the form and enables it.
 * @param {Settings} initial
 * @param {(settings: Settings) => void} onChange
 */
export function editSettings(initial, onChange) {
  // Kept apart from the form, whose slider would round an hour such as 21.1.
  let settings = initial;
  /** @param {HTMLInputElement | HTMLSelectElement} field */
  const take = (field) => {
    if (!field.reportValidity()) return;
    settings = { ...settings, [field.name]: field instanceof HTMLInputElement ? field.valueAsNumber : field.value };
    onChange(settings);
  };

  for (const [name, value] of Object.entries(settings)) form[name].value = value;
  showClock(settings.hour);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', (event) => take(/** @type {HTMLInputElement | HTMLSelectElement} */ (event.target)));
  form.hour.addEventListener('input', () => showClock(form.hour.valueAsNumber));
  shuffleButton.addEventListener('click', () => {
    form.seed.value = Math.floor(Math.random() * shuffledSeeds);
    take(form.seed);
  });
  form.inert = false;
}
