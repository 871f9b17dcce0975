// What the player plays, and how the address records it.

/** @typedef {import('../module/types.js').Season} Season */
/** @typedef {{ biome: string, seed: number, hour: number, season: Season }} Settings */

const seasons = ['spring', 'summer', 'autumn', 'winter'];
const largestSeed = 0xffffffff;
/** An hour of play. */
const mostOpeningTicks = 60 * 60 * 60;

/**
 * @param {string} text
 * @returns {boolean}
 */
function isWhole(text) {
  return Number.isInteger(Number(text)) && Number(text) >= 0;
}

/**
 * Reads the address. A value that cannot be played gives way to its default, and its name is listed as ignored.
 * @param {string[]} biomes Those on offer.
 * @param {string} firstBiome
 * @returns {{ settings: Settings, ticks: number | undefined, ignored: string[] }}
 */
export function readAddress(biomes, firstBiome) {
  const query = new URLSearchParams(location.search);
  /** @type {string[]} */
  const ignored = [];
  /** @type {(name: string, isSound: (text: string) => boolean) => string | undefined} */
  const read = (name, isSound) => {
    const text = query.get(name) ?? undefined;
    if (text === undefined || isSound(text)) return text;
    ignored.push(name);
    return undefined;
  };

  const settings = {
    biome: read('biome', (text) => biomes.includes(text)) ?? firstBiome,
    seed: Number(read('seed', (text) => isWhole(text) && Number(text) <= largestSeed) ?? 1),
    hour: Number(read('hour', (text) => Number(text) >= 0 && Number(text) <= 24) ?? 12),
    season: /** @type {Season} */ (read('season', (text) => seasons.includes(text)) ?? 'summer'),
  };
  const ticks = read('ticks', isWhole);
  return { settings, ticks: ticks === undefined ? undefined : Math.min(Number(ticks), mostOpeningTicks), ignored };
}

/**
 * Records every setting, so that a link outlives a change of the pack's first biome.
 * @param {Settings} settings
 * @param {number} [ticks] At which the link opens, paused.
 */
export function writeAddress(settings, ticks) {
  const given = Object.entries({ ...settings, ticks }).filter(([, value]) => value !== undefined);
  history.replaceState(null, '', `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`);
}
