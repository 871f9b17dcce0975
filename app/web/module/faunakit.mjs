// Faunakit's runtime, for browsers and Node. types.d.ts documents it.
import createCore from './faunakit_core.mjs';

/** @typedef {import('./faunakit_core.mjs').Core} Core */
/** @typedef {import('./types.js').Pack} PackApi */
/** @typedef {import('./types.js').World} WorldApi */
/** @typedef {import('./types.js').Problem} Problem */

export const frameWidth = 320;
export const frameHeight = 180;

const frameBytes = frameWidth * frameHeight * 4;
const animalBytes = 44;
const pixelBytes = 8;
const eventBytes = 32;
const spriteBytes = 20;
const spriteRequestBytes = 28;
const maxSpritePixelBytes = 193 * 193 * 4;
const chunkWidth = 120;
const chunkDepth = 180;
const maxInt32 = 0x7fffffff;
const seasons = /** @type {const} */ (['spring', 'summer', 'autumn', 'winter']);
const facings = /** @type {const} */ (['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne']);
const entityKinds = { species: 0, biomes: 1 };
const eventKinds = /** @type {const} */ (['spawned', 'killed', 'left']);

// A module with one function, which makes a vector.
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17, 11];

/** @type {Map<boolean, Promise<Core>>} With and without SIMD. */
const loadingCores = new Map();

/**
 * @param {boolean} simd
 * @returns {Promise<ArrayBuffer | Uint8Array>}
 */
async function readWasm(simd) {
  const url = simd ? new URL('./faunakit_core.wasm', import.meta.url) : new URL('./faunakit_plain.wasm', import.meta.url);
  if (url.protocol === 'file:') {
    // Held in a variable, so that bundlers for the browser leave it alone.
    const files = 'node:fs/promises';
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {boolean} simd
 * @returns {Promise<Core>}
 */
async function startCore(simd) {
  try {
    return await createCore({ wasmBinary: await readWasm(simd) });
  } catch (error) {
    loadingCores.delete(simd);
    throw error;
  }
}

/**
 * Lends a buffer in the core's memory. Views of that memory go stale when it grows, so none is kept.
 * @template T
 * @param {Core} core
 * @param {number} size
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
function withBuffer(core, size, use) {
  const pointer = core._malloc(Math.max(size, 1));
  if (!pointer) throw new Error('out of memory');
  try {
    return use(pointer);
  } finally {
    core._free(pointer);
  }
}

/**
 * Lends a copy of the text, ended by a zero, in the core's memory.
 * @template T
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @param {(pointer: number, size: number) => T} use
 * @returns {T}
 */
function withText(core, text, use) {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  return withBuffer(core, bytes.length + 1, (pointer) => {
    core.HEAPU8.set(bytes, pointer);
    core.HEAPU8[pointer + bytes.length] = 0;
    return use(pointer, bytes.length);
  });
}

/**
 * Calls a function that fills a buffer as snprintf does.
 * @param {Core} core
 * @param {(pointer: number, capacity: number) => number} fill
 * @param {number} [capacity]
 * @returns {string}
 */
function readText(core, fill, capacity = 256) {
  return withBuffer(core, capacity, (pointer) => {
    const size = fill(pointer, capacity);
    if (size >= capacity) return readText(core, fill, size + 1);
    return new TextDecoder().decode(core.HEAPU8.subarray(pointer, pointer + size));
  });
}

/**
 * Calls a function that describes a sprite and fills its pixels.
 * @param {Core} core
 * @param {(sprite: number, rgba: number, capacity: number) => void} fill
 * @returns {import('./types.js').Sprite}
 */
function readSprite(core, fill) {
  return withBuffer(core, spriteBytes + maxSpritePixelBytes, (pointer) => {
    const rgba = pointer + spriteBytes;
    fill(pointer, rgba, maxSpritePixelBytes);
    const { buffer } = core.HEAPU8;
    const [width, height, anchorX, anchorY, key] = new Int32Array(buffer, pointer, spriteBytes / 4);
    return { width, height, anchorX, anchorY, key: key >>> 0, pixels: new Uint8ClampedArray(buffer, rgba, width * height * 4).slice() };
  });
}

/**
 * WebAssembly would turn anything else into a number without complaint.
 * @param {string} name
 * @param {number} value
 * @param {number} most
 * @returns {number}
 */
function whole(name, value, most) {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${String(value)}`);
}

/**
 * @param {unknown} value
 * @returns {number} NaN, which the core refuses, for anything but a number.
 */
function numeric(value) {
  return typeof value === 'number' ? value : NaN;
}

/**
 * @param {number} position
 * @param {number} chunkSize
 * @returns {[number, number]} Its chunk, and its distance from that chunk's middle.
 */
function inChunks(position, chunkSize) {
  const chunk = Math.max(-maxInt32, Math.min(Math.round(position / chunkSize), maxInt32));
  return [chunk, position - chunk * chunkSize];
}

/** @implements {WorldApi} */
class World {
  #core;
  #handle;
  #species;
  /** @type {WeakMap<object, any>} The picture that each context was last drawn with. */
  #pictures = new WeakMap();

  /**
   * @param {Core} core
   * @param {number} handle
   * @param {string[]} species Ids, in the core's order.
   */
  constructor(core, handle, species) {
    this.#core = core;
    this.#handle = handle;
    this.#species = species;
    /** @type {Problem[]} */
    this.problems = JSON.parse(readText(core, (buffer, capacity) => core._fk_world_problems(handle, buffer, capacity)));
  }

  /** @type {WorldApi['place']} */
  place(species, count = 1) {
    const size = whole('count', count, maxInt32);
    this.#require(withText(this.#core, String(species), (id) => this.#core._fk_world_place(this.#live, id, size)));
  }

  /** @type {WorldApi['step']} */
  step(ticks = 1) {
    this.#require(this.#core._fk_world_step(this.#live, whole('ticks', ticks, maxInt32)));
  }

  /** @type {WorldApi['focus']} */
  focus(x, y) {
    const [chunkX, offsetX] = inChunks(numeric(x), chunkWidth);
    const [chunkY, offsetY] = inChunks(numeric(y), chunkDepth);
    this.#require(this.#core._fk_world_focus(this.#live, chunkX, chunkY, offsetX, offsetY));
  }

  /** @type {WorldApi['reach']} */
  reach(chunks) {
    this.#require(this.#core._fk_world_reach(this.#live, whole('chunks', chunks, maxInt32)));
  }

  /** @type {WorldApi['time']} */
  time(hour, season = seasons[this.#core._fk_world_season(this.#live)]) {
    this.#require(this.#core._fk_world_time(this.#live, numeric(hour), seasons.indexOf(season)));
  }

  /** @type {WorldApi['passDays']} */
  passDays(days = 1) {
    this.#require(this.#core._fk_world_pass_days(this.#live, whole('days', days, maxInt32)));
  }

  /** @type {WorldApi['day']} */
  day() {
    return this.#core._fk_world_day(this.#live);
  }

  /** @type {WorldApi['population']} */
  population(species) {
    return withBuffer(this.#core, 4, (pointer) => {
      this.#require(withText(this.#core, String(species), (id) => this.#core._fk_world_population(this.#live, id, pointer)));
      return new DataView(this.#core.HEAPU8.buffer).getFloat32(pointer, true);
    });
  }

  /** @type {WorldApi['setPopulation']} */
  setPopulation(species, animals) {
    this.#require(withText(this.#core, String(species), (id) => this.#core._fk_world_set_population(this.#live, id, numeric(animals))));
  }

  /** @type {WorldApi['events']} */
  events() {
    return this.#readRecords(this.#core._fk_world_events, eventBytes, (memory, at) => ({
      kind: eventKinds[memory.getInt32(at, true)],
      species: this.#species[memory.getInt32(at + 4, true)],
      id: memory.getUint32(at + 8, true),
      killer: memory.getUint32(at + 12, true) || undefined,
      x: memory.getFloat32(at + 16, true) + memory.getInt32(at + 24, true) * chunkWidth,
      y: memory.getFloat32(at + 20, true) + memory.getInt32(at + 28, true) * chunkDepth,
    }));
  }

  /** @type {WorldApi['draw']} */
  draw(context) {
    if (typeof context?.putImageData !== 'function') throw new TypeError("draw needs a canvas's 2D context");
    const picture =
      this.#pictures.get(context) ??
      context.createImageData?.(frameWidth, frameHeight) ??
      new ImageData(frameWidth, frameHeight);
    this.#pictures.set(context, picture);
    this.#drawInto(picture.data);
    context.putImageData(picture, 0, 0);
  }

  /** @type {WorldApi['pixels']} */
  pixels() {
    return this.#drawInto(new Uint8ClampedArray(frameBytes));
  }

  /** @type {WorldApi['hash']} */
  hash() {
    return readText(this.#core, (buffer, capacity) => this.#core._fk_world_hash(this.#live, buffer, capacity));
  }

  /** @type {WorldApi['animals']} */
  animals() {
    const anchors = this.#readRecords(this.#core._fk_world_anchors, pixelBytes, (memory, at) => [memory.getInt32(at, true), memory.getInt32(at + 4, true)]);
    return this.#readRecords(this.#core._fk_world_animals, animalBytes, (memory, at, index) => ({
      id: memory.getUint32(at + 40, true),
      species: this.#species[memory.getInt32(at, true)],
      seed: memory.getUint32(at + 4, true),
      x: memory.getFloat32(at + 8, true) + memory.getInt32(at + 32, true) * chunkWidth,
      y: memory.getFloat32(at + 12, true) + memory.getInt32(at + 36, true) * chunkDepth,
      z: memory.getFloat32(at + 16, true),
      facing: facings[memory.getInt32(at + 20, true)],
      moving: memory.getInt32(at + 24, true) !== 0,
      cycle: memory.getFloat32(at + 28, true),
      screenX: anchors[index][0],
      screenY: anchors[index][1],
    }));
  }

  /** @type {WorldApi['sprite']} */
  sprite(id) {
    return readSprite(this.#core, (sprite, rgba, capacity) =>
      this.#require(this.#core._fk_world_sprite(this.#live, whole('id', id, 0xffffffff), sprite, rgba, capacity)),
    );
  }

  /** @type {WorldApi['save']} */
  save() {
    const size = this.#core._fk_world_save(this.#live, 0, 0);
    return withBuffer(this.#core, size, (pointer) => {
      if (!this.#core._fk_world_save(this.#live, pointer, size)) throw new Error('out of memory');
      return this.#core.HEAPU8.slice(pointer, pointer + size);
    });
  }

  /** @type {WorldApi['dispose']} */
  dispose() {
    this.#core._fk_world_free(this.#handle);
    this.#handle = 0;
  }

  /** @returns {number} */
  get #live() {
    if (!this.#handle) throw new Error('this world has been disposed of; create another');
    return this.#handle;
  }

  /**
   * @template T
   * @param {(world: number, pointer: number, capacity: number) => number} fill Gives how many there are.
   * @param {number} size Of one, in bytes.
   * @param {(memory: DataView, at: number, index: number) => T} read
   * @returns {T[]}
   */
  #readRecords(fill, size, read) {
    const count = fill(this.#live, 0, 0);
    return withBuffer(this.#core, count * size, (pointer) => {
      fill(this.#live, pointer, count);
      const memory = new DataView(this.#core.HEAPU8.buffer);
      return Array.from({ length: count }, (_, index) => read(memory, pointer + index * size, index));
    });
  }

  /** @param {number} succeeded */
  #require(succeeded) {
    if (succeeded) return;
    throw new Error(readText(this.#core, (buffer, capacity) => this.#core._fk_world_error(this.#live, buffer, capacity)));
  }

  /**
   * @param {Uint8ClampedArray} rgba
   * @returns {Uint8ClampedArray}
   */
  #drawInto(rgba) {
    withBuffer(this.#core, frameBytes, (pointer) => {
      this.#require(this.#core._fk_world_draw(this.#live, pointer, frameBytes));
      rgba.set(this.#core.HEAPU8.subarray(pointer, pointer + frameBytes));
    });
    return rgba;
  }
}

/** @implements {PackApi} */
class Pack {
  #core;
  #handle;

  /**
   * @param {Core} core
   * @param {number} handle
   * @param {Problem[]} problems
   */
  constructor(core, handle, problems) {
    this.#core = core;
    this.#handle = handle;
    this.problems = problems;
    this.species = this.#list(entityKinds.species);
    this.biomes = this.#list(entityKinds.biomes);
    this.firstBiome = this.biomes[core._fk_pack_first_biome(handle)]?.id ?? '';
  }

  /** @type {PackApi['clips']} */
  clips(species) {
    const core = this.#core;
    const json = withText(core, String(species), (id) => readText(core, (buffer, capacity) => core._fk_pack_clips(this.#live, id, buffer, capacity)));
    this.#require(json.length);
    return JSON.parse(json);
  }

  /** @type {PackApi['sprite']} */
  sprite({ species, seed = 1, clip = 'idle', facing = 'se', frame = 0, scale = 1 }) {
    const core = this.#core;
    const numbers = [spriteRequestBytes, whole('seed', seed, 0xffffffff), facings.indexOf(facing), whole('frame', frame, maxInt32)];
    return withText(core, String(species), (speciesId) =>
      withText(core, String(clip), (clipId) =>
        withBuffer(core, spriteRequestBytes, (request) => {
          new Uint32Array(core.HEAPU8.buffer, request, 7).set([...numbers, 0, speciesId, clipId]);
          new DataView(core.HEAPU8.buffer).setFloat32(request + 16, numeric(scale), true);
          return readSprite(core, (sprite, rgba, capacity) => this.#require(core._fk_pack_sprite(this.#live, request, sprite, rgba, capacity)));
        }),
      ),
    );
  }

  /** @type {PackApi['createWorld']} */
  createWorld({ biome = this.firstBiome, seed = 1, hour = 12, season = 'summer', spawning = true } = {}) {
    const settings = [whole('seed', seed, 0xffffffff), numeric(hour), seasons.indexOf(season), spawning ? 1 : 0];
    return this.#adopt(withText(this.#core, String(biome), (id) => this.#core._fk_world_create(this.#live, id, ...settings)));
  }

  /** @type {PackApi['restoreWorld']} */
  restoreWorld(saved) {
    if (!(saved instanceof Uint8Array)) throw new TypeError('restoreWorld needs the bytes that world.save() gave');
    return this.#adopt(withText(this.#core, saved, (bytes, size) => this.#core._fk_world_restore(this.#live, bytes, size)));
  }

  /** @type {PackApi['dispose']} */
  dispose() {
    this.#core._fk_pack_free(this.#handle);
    this.#handle = 0;
  }

  /** @returns {number} */
  get #live() {
    if (!this.#handle) throw new Error('this pack has been disposed of; load it again');
    return this.#handle;
  }

  /**
   * @param {number} handle Of a new world; 0 if it could not be made.
   * @returns {World}
   */
  #adopt(handle) {
    this.#require(handle);
    return new World(this.#core, handle, this.#list(entityKinds.species).map((species) => species.id));
  }

  /** @param {number} succeeded */
  #require(succeeded) {
    if (succeeded) return;
    throw new Error(readText(this.#core, (buffer, capacity) => this.#core._fk_pack_error(this.#handle, buffer, capacity)));
  }

  /**
   * @param {number} kind
   * @returns {import('./types.js').Entity[]}
   */
  #list(kind) {
    const core = this.#core;
    return Array.from({ length: core._fk_pack_count(this.#handle, kind) }, (_, index) => ({
      id: readText(core, (buffer, capacity) => core._fk_pack_id(this.#handle, kind, index, buffer, capacity)),
      name: readText(core, (buffer, capacity) => core._fk_pack_name(this.#handle, kind, index, buffer, capacity)),
    }));
  }
}

/** @type {typeof import('./types.js').loadPack} */
export async function loadPack(exported, { simd = WebAssembly.validate(new Uint8Array(simdProbe)) } = {}) {
  if (typeof exported !== 'string' && !(exported instanceof Uint8Array)) {
    throw Object.assign(new TypeError("loadPack needs an export's text or bytes"), { problems: [] });
  }
  const loading = loadingCores.get(simd) ?? startCore(simd);
  loadingCores.set(simd, loading);
  const core = await loading;
  const handle = withText(core, exported, (bytes, size) => core._fk_pack_load(bytes, size));
  if (!handle) throw new Error('out of memory');

  /** @type {Problem[]} */
  const problems = JSON.parse(readText(core, (buffer, capacity) => core._fk_pack_problems(handle, buffer, capacity)));
  if (core._fk_pack_ok(handle)) return new Pack(core, handle, problems);

  core._fk_pack_free(handle);
  const lines = problems.map((problem) => `line ${problem.line}: ${problem.severity}: ${problem.message}`);
  throw Object.assign(new Error(`The pack cannot be loaded.\n${lines.join('\n')}`), { problems });
}
