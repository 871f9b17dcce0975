import { facings, maxInt32, maxUint32, numeric, whole, withWorldDefinition } from './faunakit_arguments.mjs';
import { readSprite, readText, withBuffer, withText } from './faunakit_memory.mjs';
import { World } from './faunakit_world.mjs';

/** @typedef {import('./faunakit_core.mjs').Core} Core */
/** @typedef {import('./types.js').Pack} PackApi */
/** @typedef {import('./types.js').Problem} Problem */

const spriteRequestBytes = 28;
const mapShapeBytes = 20;
const entityKinds = { species: 0, biomes: 1, maps: 2, terrains: 3 };

/** @implements {PackApi} */
export class Pack {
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
    this.name = readText(core, (buffer, capacity) => core._fk_pack_title(handle, buffer, capacity));
    this.species = this.#list(entityKinds.species);
    this.biomes = this.#list(entityKinds.biomes);
    this.maps = this.#list(entityKinds.maps);
    this.terrains = this.#list(entityKinds.terrains);
    this.firstBiome = this.biomes[core._fk_pack_first_biome(handle)]?.id ?? '';
  }

  /** @type {PackApi['mapShape']} */
  mapShape(map) {
    const core = this.#core;
    return withBuffer(core, mapShapeBytes, (shape) => {
      new DataView(core.HEAPU8.buffer).setUint32(shape, mapShapeBytes, true);
      this.#require(withText(core, String(map), (id) => core._fk_pack_map_shape(this.#live, id, shape)));
      const [, projection, width, height, tileSize] = new Int32Array(core.HEAPU8.buffer, shape, mapShapeBytes / 4);
      return { projection: projection === 0 ? 'top_down' : 'isometric', width, height, tileSize };
    });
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
    const numbers = [spriteRequestBytes, whole('seed', seed, maxUint32), facings.indexOf(facing), whole('frame', frame, maxInt32)];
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
  createWorld(options = {}) {
    return this.#adopt(withWorldDefinition(this.#core, options, (definition) => this.#core._fk_world_create_with(this.#live, definition)));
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
