// What the page's address says: how it is read, as kindly as possible, and how it is written.

/** @typedef {import('../module/types.js').Entity} Entity */
/** @typedef {import('../module/types.js').Season} Season */

/**
 * @typedef {object} Settings What makes a world.
 * @property {string} [biome] Ids, with commas between them. A map needs none.
 * @property {string} [map]
 * @property {number} seed
 * @property {number} hour
 * @property {Season} season
 */

/**
 * @typedef {object} Viewpoint How a world is looked at. Whatever is left out takes its default.
 * @property {number} [x] The ground at the middle of the screen, in pixels.
 * @property {number} [y]
 * @property {number} [zoom] CSS pixels to each of the world's.
 * @property {boolean} [paused]
 * @property {number} [ticks] To run before pausing and showing the hash.
 */

/** @type {Entity[]} "Fall" is a second name for autumn. */
const seasons = [
  { id: 'spring', name: 'Spring' },
  { id: 'summer', name: 'Summer' },
  { id: 'autumn', name: 'Fall' },
  { id: 'winter', name: 'Winter' },
];
const maxSeed = 0xffffffff;
/** An hour of play. */
const maxTicks = 60 * 60 * 60;
/** The runtime takes no coordinate beyond three times this. */
const maxCoordinate = 1e8;
/** Safari refuses to change the address more than 100 times in 30 seconds. */
const millisecondsBetweenWrites = 350;

/**
 * @param {Entity[]} entities
 * @param {string} text An id or a name, in any case.
 * @returns {string | undefined} The id.
 */
function findId(entities, text) {
  /** @param {string} words */
  const simplified = (words) => words.trim().toLowerCase().replace(/[\s_-]+/g, '_');
  const wanted = simplified(text);
  return (entities.find(({ id }) => simplified(id) === wanted) ?? entities.find(({ name }) => simplified(name) === wanted))?.id;
}

/**
 * @param {string} text
 * @param {number} least
 * @param {number} most
 * @returns {number | undefined}
 */
function parseNumber(text, least, most) {
  const number = Number(text);
  return number >= least && number <= most ? number : undefined;
}

/**
 * @param {string} text
 * @param {number} most
 * @returns {number | undefined}
 */
function parseWhole(text, most) {
  return Number.isInteger(Number(text)) ? parseNumber(text, 0, most) : undefined;
}

/**
 * @param {string} text Such as `18.5`, `18,5` or `18:30`.
 * @returns {number | undefined}
 */
function parseHour(text) {
  const clock = text.match(/^(\d\d?):([0-5]\d)$/);
  return parseNumber(clock ? String(Number(clock[1]) + Number(clock[2]) / 60) : text.replace(',', '.'), 0, 24);
}

/**
 * @param {string} text
 * @returns {boolean | undefined}
 */
function parseSwitch(text) {
  if (/^(1|true|yes)$/i.test(text)) return true;
  return /^(0|false|no)$/i.test(text) ? false : undefined;
}

/**
 * @param {Entity[]} entities
 * @returns {string} Such as "coast, forest or snow".
 */
function listIds(entities) {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(entities.map(({ id }) => id));
}

/**
 * @param {string} text One biome, several with commas between them, or `all`.
 * @param {Entity[]} biomes The pack's.
 * @returns {{ ids: string[], unknown: string[] }}
 */
function parseBiomes(text, biomes) {
  const single = findId(biomes, text);
  if (single) return { ids: [single], unknown: [] };
  if (text.toLowerCase() === 'all') return { ids: biomes.map(({ id }) => id), unknown: [] };
  const names = text.split(',').filter((name) => name.trim());
  return { ids: [...new Set(names.flatMap((name) => findId(biomes, name) ?? []))], unknown: names.filter((name) => !findId(biomes, name)) };
}

/**
 * Reads a link. An empty value counts as absent. One that cannot be played gives way to its default, with a complaint.
 * @param {string} search The part of the address from its question mark.
 * @param {Pick<import('../module/types.js').Pack, 'biomes' | 'maps' | 'firstBiome'>} pack
 * @param {string} [start] What the site's author chose to open on, in the same form. The link overrides it.
 * @returns {{ settings: Settings, viewpoint: Viewpoint, complaints: string[] }}
 */
export function readAddress(search, pack, start = '') {
  /** @type {Map<string, string>} */
  const given = new Map();
  new URLSearchParams(search).forEach((text, key) => given.set(key.toLowerCase(), text.trim()));
  const namesPlace = Boolean(given.get('biome') || given.get('map'));
  new URLSearchParams(start).forEach((text, key) => {
    const isPlace = key === 'biome' || key === 'map';
    if (isPlace ? !namesPlace : !given.get(key)) given.set(key, text);
  });
  /** @type {string[]} */
  const complaints = [];
  /** @type {(key: string, text: string, allowed: string) => void} */
  const complain = (key, text, allowed) => void complaints.push(`The link’s ${key} “${text.slice(0, 40)}” was left out. ${allowed}.`);
  /** @type {<T>(key: string, parse: (text: string) => T | undefined, allowed: string) => T | undefined} */
  const read = (key, parse, allowed) => {
    const text = given.get(key);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) complain(key, text, allowed);
    return value;
  };
  /** @param {string} key */
  const readCoordinate = (key) => read(key, (text) => parseNumber(text, -maxCoordinate, maxCoordinate), `It can be from -${maxCoordinate} to ${maxCoordinate}`);

  const map = read('map', (text) => findId(pack.maps, text), pack.maps.length > 0 ? `It can be ${listIds(pack.maps)}` : 'This world has no maps');
  const { ids, unknown } = parseBiomes(given.get('biome') ?? '', pack.biomes);
  if (unknown.length > 0) complain('biome', unknown.join(), `It can be ${listIds(pack.biomes)}`);
  if (map && ids.length > 1) complain('biome', ids.splice(1).join(), 'A map takes only one');

  const settings = {
    biome: ids.join() || (map ? undefined : pack.firstBiome),
    map,
    seed: read('seed', (text) => parseWhole(text, maxSeed), `It can be a whole number from 0 to ${maxSeed}`) ?? 1,
    hour: read('hour', parseHour, 'It can be from 0 to 24') ?? 12,
    season: /** @type {Season} */ (read('season', (text) => findId(seasons, text), `It can be ${listIds(seasons)}`) ?? 'summer'),
  };
  const ticks = read('ticks', (text) => parseWhole(text, Infinity), 'It can be a whole number from 0');
  const viewpoint = {
    x: readCoordinate('x'),
    y: readCoordinate('y'),
    zoom: read('zoom', (text) => parseNumber(text, 0.1, 100), 'It can be from 0.1 to 100'),
    paused: read('paused', parseSwitch, 'It can be 1 or 0'),
    ticks: ticks === undefined ? undefined : Math.min(ticks, maxTicks),
  };
  return { settings, viewpoint, complaints };
}

/**
 * Every setting is recorded, so that a link outlives a change of the pack's first biome.
 * @param {Settings} settings
 * @param {Viewpoint} viewpoint
 * @returns {string} The part of an address from its question mark.
 */
export function formatAddress(settings, { paused, ...numbers }) {
  const given = Object.entries({ ...settings, ...numbers, paused: paused ? 1 : undefined }).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`.replaceAll('%2C', ',');
}

let wantedSearch = '';
let isResting = false;

/**
 * Changes the page's address at once or, if it has only just been changed, in a moment.
 * @param {string} search
 */
export function writeAddress(search) {
  wantedSearch = search;
  if (isResting || search === location.search) return;
  history.replaceState(null, '', search);
  isResting = true;
  setTimeout(() => {
    isResting = false;
    writeAddress(wantedSearch);
  }, millisecondsBetweenWrites);
}
