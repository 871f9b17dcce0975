// Settings, in words.

/** @typedef {import('./address.mjs').Settings} Settings */
/** @typedef {import('../module/types.js').Pack} Pack */

/**
 * @param {number} hour
 * @returns {string} Such as "06:30".
 */
export function formatClock(hour) {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/**
 * @param {Pack} pack
 * @param {Pick<Settings, 'biome' | 'map'>} place
 * @returns {string} The name of the map, or of the biomes.
 */
export function namePlace(pack, { biome = '', map }) {
  if (map !== undefined) return pack.maps.find(({ id }) => id === map)?.name ?? map;
  const ids = biome.split(',');
  if (ids.length > 1 && ids.length === pack.biomes.length) return 'Everywhere';
  return ids.map((wanted) => pack.biomes.find(({ id }) => id === wanted)?.name).join(', ');
}

/**
 * @param {Pack} pack
 * @param {Settings} settings
 * @returns {string} Such as "Meadow · summer · 12:00".
 */
export function describeSettings(pack, settings) {
  return [namePlace(pack, settings), settings.season, formatClock(settings.hour)].join(' · ');
}
