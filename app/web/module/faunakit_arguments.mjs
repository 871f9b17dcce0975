// Checks what a game passes, and lays it out as the structs of faunakit.h.
import { bytesOf, withAll, withText } from './faunakit_memory.mjs';

/** @typedef {import('./faunakit_core.mjs').Core} Core */

export const maxInt32 = 0x7fffffff;
export const maxUint32 = 0xffffffff;
export const playerId = maxUint32;
export const seasons = /** @type {const} */ (['spring', 'summer', 'autumn', 'winter']);
export const facings = /** @type {const} */ (['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne']);

const projections = ['top_down', 'isometric'];
const commandKinds = ['goTo', 'follow', 'attack', 'steer', 'play'];
const maxMapSide = 2048;

/**
 * WebAssembly would turn anything else into a number without complaint.
 * @param {string} name
 * @param {number} value
 * @param {number} most
 * @returns {number}
 */
export function whole(name, value, most) {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${String(value)}`);
}

/**
 * @param {unknown} value
 * @returns {number} NaN, which the core refuses, for anything but a number.
 */
export function numeric(value) {
  return typeof value === 'number' ? value : NaN;
}

/**
 * @param {number} position
 * @param {number} chunkSize
 * @returns {[number, number]} Its chunk, and its distance from that chunk's middle.
 */
export function inChunks(position, chunkSize) {
  const chunk = Math.max(-maxInt32, Math.min(Math.round(position / chunkSize), maxInt32));
  return [chunk, position - chunk * chunkSize];
}

/**
 * @param {import('./types.js').Point | null | undefined} point
 * @returns {Uint8Array | undefined} An fk_point.
 */
export function pointBytes(point) {
  return point === null || point === undefined ? undefined : bytesOf(Float64Array.of(numeric(point.x), numeric(point.y)));
}

/**
 * Lends an fk_command.
 * @template T
 * @param {Core} core
 * @param {import('./types.js').Command} command
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
export function withCommand(core, command, use) {
  const entries = Object.entries(command ?? {});
  const [name, value] = entries.length === 1 ? entries[0] : [''];
  if (!commandKinds.includes(name)) throw new TypeError(`a command must be null, or have just one of ${commandKinds.join(', ')}`);
  const struct = new DataView(new ArrayBuffer(32));
  struct.setUint32(0, struct.byteLength, true);
  struct.setInt32(4, commandKinds.indexOf(name), true);
  struct.setFloat64(8, numeric(value?.x), true);
  struct.setFloat64(16, numeric(value?.y), true);
  if (name === 'follow' || name === 'attack') struct.setUint32(24, value === 'player' ? playerId : whole(name, value, playerId - 1), true);
  return withText(core, name === 'play' ? String(value) : '', (clip) => {
    struct.setUint32(28, clip, true);
    return withText(core, new Uint8Array(struct.buffer), use);
  });
}

/**
 * @param {string} name
 * @param {ArrayLike<number> | undefined} values
 * @param {number} count
 * @returns {ArrayLike<number>}
 */
function oneForEachTile(name, values, count) {
  if (values?.length !== count) throw new RangeError(`the map's ${name} must have width x height (${count}) items, not ${values?.length}`);
  return values;
}

/**
 * Typed arrays would wrap round a value that is too large for them, and hide the mistake.
 * @param {string} name
 * @param {ArrayLike<number>} values
 * @param {Uint8Array | Uint16Array} into
 * @param {number} most
 */
function copyWhole(name, values, into, most) {
  for (let index = 0; index < into.length; index += 1) {
    const value = values[index];
    into[index] = value;
    if (into[index] !== value || value > most) whole(`the map's ${name}[${index}]`, value, most);
  }
}

/**
 * Lends an fk_map.
 * @template T
 * @param {Core} core
 * @param {import('./types.js').GameMap} map
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
function withMap(core, map, use) {
  if (!Array.isArray(map.terrains) || !map.terrains.length) throw new TypeError("the map's terrains must be a list of ids");
  const count = whole("the map's width", map.width, maxMapSide) * whole("the map's height", map.height, maxMapSide);
  const tiles = new Uint16Array(count);
  copyWhole('tiles', oneForEachTile('tiles', map.tiles, count), tiles, Math.min(map.terrains.length, 0x10000) - 1);
  const levels = new Uint8Array(count);
  if (map.levels) copyWhole('levels', oneForEachTile('levels', map.levels, count), levels, 4);
  const blocked = new Uint8Array(count);
  if (map.blocked) {
    const flags = oneForEachTile('blocked', map.blocked, count);
    for (let index = 0; index < count; index += 1) blocked[index] = flags[index] ? 1 : 0;
  }

  const shape = [projections.indexOf(map.projection), map.width, map.height, whole("the map's tileSize", map.tileSize, maxInt32)];
  return withAll(core, [bytesOf(tiles), blocked, levels, ...map.terrains.map(String)], ([tilesAt, blockedAt, levelsAt, ...ids]) =>
    withText(core, bytesOf(Uint32Array.from(ids)), (terrains) =>
      withText(core, bytesOf(Int32Array.of(48, ...shape, ids.length, terrains, tilesAt, blockedAt, levelsAt, Number(map.fences === false))), use),
    ),
  );
}

/**
 * @param {boolean | undefined} isOn
 * @returns {number} 1 for on, -1 for off, and 0 for the default.
 */
function onOrOff(isOn) {
  if (isOn === undefined) return 0;
  return isOn ? 1 : -1;
}

/**
 * Lends an fk_world_def.
 * @template T
 * @param {Core} core
 * @param {import('./types.js').WorldOptions} options
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
export function withWorldDefinition(core, { biome = '', seed = 1, hour = 12, season = 'summer', spawning, director, view, map }, use) {
  // The core takes a size of 0 for the default, so a view that asks for that is given one that it refuses.
  const size = view ? [whole("the view's width", view.width, maxInt32) || -1, whole("the view's height", view.height, maxInt32)] : [0, 0];
  const struct = Int32Array.of(44, whole('seed', seed, maxUint32), 0, seasons.indexOf(season), onOrOff(spawning), onOrOff(director), ...size, 0, 0, 0);
  new Float32Array(struct.buffer)[2] = numeric(hour);
  /**
   * @param {number} mapAt
   * @param {number} mapIdAt
   */
  const lend = (mapAt, mapIdAt) =>
    withText(core, String(biome), (biomeAt) => {
      struct.set([biomeAt, mapAt, mapIdAt], 8);
      return withText(core, bytesOf(struct), use);
    });
  if (typeof map === 'string') return withText(core, map, (mapIdAt) => lend(0, mapIdAt));
  return map === undefined || map === null ? lend(0, 0) : withMap(core, map, (mapAt) => lend(mapAt, 0));
}
