import { inChunks, maxInt32, maxUint32, numeric, pointBytes, seasons, whole, withCommand } from './faunakit_arguments.mjs';
import { bytesOf, readSprite, readText, textAt, withAll, withBuffer, withText } from './faunakit_memory.mjs';
import { animalRecord, attachmentPointsRecord, drawItemRecord, eventKinds, eventRecord, groundRecord } from './faunakit_records.mjs';

/** @typedef {import('./faunakit_core.mjs').Core} Core */
/** @typedef {import('./types.js').World} WorldApi */
/** @typedef {import('./types.js').Problem} Problem */

const chunkWidth = 120;
const chunkDepth = 180;
const groundLayer = 1;
const spriteLayer = 2;

/** @implements {WorldApi} */
export class World {
  #core;
  #handle;
  /** @type {import('./faunakit_records.mjs').Names} */
  #names;
  /** Room for this many records is tried first. It grows, so that reading a list takes one call into the core. */
  #capacity = 1024;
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
    /** @type {Map<number, string>} The core's texts last as long as the world, so each is decoded once. */
    const texts = new Map();
    this.#names = {
      species,
      textAt(pointer) {
        const text = texts.get(pointer) ?? textAt(core, pointer);
        texts.set(pointer, text);
        return text;
      },
    };
    /** @type {Problem[]} */
    this.problems = JSON.parse(readText(core, (buffer, capacity) => core._fk_world_problems(handle, buffer, capacity)));
  }

  /** @type {WorldApi['place']} */
  place(species, count = 1, near = undefined) {
    const core = this.#core;
    const size = whole('count', count, maxInt32);
    /** @param {number} id */
    const add = (id) => (near ? core._fk_world_place_near(this.#live, id, size, numeric(near.x), numeric(near.y)) : core._fk_world_place(this.#live, id, size));
    this.#require(withText(core, String(species), add));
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

  /** @type {WorldApi['camera']} */
  camera(x, y) {
    this.#require(this.#core._fk_world_camera(this.#live, numeric(x), numeric(y)));
  }

  /** @type {WorldApi['player']} */
  player(position) {
    if (position === undefined) throw new TypeError('player needs { x, y }, or null for no player');
    this.#require(withAll(this.#core, [pointBytes(position)], ([point]) => this.#core._fk_world_player(this.#live, point)));
  }

  /** @type {WorldApi['resize']} */
  resize(width, height) {
    this.#require(this.#core._fk_world_resize(this.#live, whole('width', width, maxInt32), whole('height', height, maxInt32)));
  }

  /** @type {WorldApi['view']} */
  view() {
    return withBuffer(this.#core, 8, (pointer) => {
      this.#require(this.#core._fk_world_view_size(this.#live, pointer));
      const [width, height] = new Int32Array(this.#core.HEAPU8.buffer, pointer, 2);
      return { width, height };
    });
  }

  /** @type {WorldApi['groundAt']} */
  groundAt(x, y) {
    return this.#readRecords(groundRecord, (ground) => this.#core._fk_world_ground_at(this.#live, numeric(x), numeric(y), ground) || -1, 1)[0];
  }

  /** @type {WorldApi['setTile']} */
  setTile(column, row, { terrain, level, blocked, ...others }) {
    const [unknown] = Object.keys(others);
    if (unknown && (terrain ?? level ?? blocked) === undefined) throw new TypeError(`setTile changes terrain, level or blocked, not ${unknown}`);
    const place = [whole('column', column, maxInt32), whole('row', row, maxInt32)];
    const changes = [level === undefined ? -1 : whole('level', level, 4), blocked === undefined ? -1 : Number(Boolean(blocked))];
    const id = terrain === undefined ? undefined : String(terrain);
    this.#require(withAll(this.#core, [id], ([idAt]) => this.#core._fk_world_set_tile(this.#live, ...place, idAt, ...changes)));
  }

  /** @type {WorldApi['spawn']} */
  spawn(species, { x, y, seed }) {
    const look = seed === undefined ? undefined : bytesOf(Uint32Array.of(whole('seed', seed, maxUint32)));
    return this.#require(withAll(this.#core, [String(species), look], ([id, lookAt]) => this.#core._fk_world_spawn(this.#live, id, numeric(x), numeric(y), lookAt)));
  }

  /** @type {WorldApi['remove']} */
  remove(id) {
    this.#require(this.#core._fk_world_remove(this.#live, whole('id', id, maxUint32)));
  }

  /** @type {WorldApi['hurt']} */
  hurt(id, amount, from) {
    this.#require(withAll(this.#core, [pointBytes(from)], ([point]) => this.#core._fk_world_hurt(this.#live, whole('id', id, maxUint32), numeric(amount), point)));
  }

  /** @type {WorldApi['scare']} */
  scare({ x, y, radius }) {
    this.#require(this.#core._fk_world_scare(this.#live, numeric(x), numeric(y), numeric(radius)));
  }

  /** @type {WorldApi['lure']} */
  lure({ x, y, radius, species = [], portions = 1 }) {
    const area = [numeric(x), numeric(y), numeric(radius)];
    return this.#require(withText(this.#core, String(species), (ids) => this.#core._fk_world_lure(this.#live, ...area, ids, whole('portions', portions, maxInt32))));
  }

  /** @type {WorldApi['command']} */
  command(id, command) {
    /** @param {number} pointer */
    const give = (pointer) => this.#core._fk_world_command(this.#live, whole('id', id, maxUint32), pointer);
    this.#require(command === null ? give(0) : withCommand(this.#core, command, give));
  }

  /** @type {WorldApi['listen']} */
  listen(kinds) {
    if (!Array.isArray(kinds)) throw new TypeError("listen needs a list, such as ['hurt', 'attacked']");
    let mask = 0;
    for (const kind of kinds) {
      if (!eventKinds.includes(kind)) throw new RangeError(`there is no kind of event '${kind}'; the kinds are ${eventKinds.join(', ')}`);
      mask |= 1 << eventKinds.indexOf(kind);
    }
    this.#require(this.#core._fk_world_listen(this.#live, mask));
  }

  /** @type {WorldApi['events']} */
  events() {
    // The core holds no more than this, and gives each event only once.
    const maxEvents = 8192;
    const taken = this.#readRecords(eventRecord, (events, capacity) => this.#core._fk_world_take_events(this.#live, events, capacity), maxEvents);
    return /** @type {ReturnType<WorldApi['events']>} */ (taken);
  }

  /** @type {WorldApi['draw']} */
  draw(context, layers) {
    if (typeof context?.putImageData !== 'function') throw new TypeError("draw needs a canvas's 2D context");
    const { width, height } = this.view();
    let picture = this.#pictures.get(context);
    if (picture?.width !== width || picture?.height !== height) picture = context.createImageData?.(width, height) ?? new ImageData(width, height);
    this.#pictures.set(context, picture);
    this.#drawInto(picture.data, layers);
    context.putImageData(picture, 0, 0);
  }

  /** @type {WorldApi['pixels']} */
  pixels(layers) {
    const { width, height } = this.view();
    return this.#drawInto(new Uint8ClampedArray(width * height * 4), layers);
  }

  /** @type {WorldApi['drawList']} */
  drawList() {
    return this.#readRecords(drawItemRecord, (items, capacity) => this.#core._fk_world_draw_list(this.#live, items, capacity));
  }

  /** @type {WorldApi['picture']} */
  picture(key) {
    return readSprite(this.#core, (sprite, rgba, capacity) =>
      this.#require(this.#core._fk_world_picture(this.#live, whole('key', key, maxUint32), sprite, rgba, capacity)),
    );
  }

  /** @type {WorldApi['pick']} */
  pick(screenX, screenY, slack = 0) {
    const pixel = [screenX, screenY].map((value) => Math.max(-1, Math.min(Math.floor(numeric(value)), maxInt32)));
    if (pixel.some(Number.isNaN)) throw new TypeError('pick needs two numbers');
    return this.#core._fk_world_pick(this.#live, ...pixel, whole('slack', slack, 64)) >>> 0 || undefined;
  }

  /** @type {WorldApi['hash']} */
  hash() {
    return readText(this.#core, (buffer, capacity) => this.#core._fk_world_hash(this.#live, buffer, capacity));
  }

  /** @type {WorldApi['animals']} */
  animals() {
    return this.#readRecords(animalRecord, (states, capacity) => this.#core._fk_world_animal_states(this.#live, states, capacity));
  }

  /** @type {WorldApi['animal']} */
  animal(id) {
    if (id === undefined) return undefined;
    return this.#readRecords(animalRecord, (state) => this.#core._fk_world_animal(this.#live, whole('id', id, maxUint32), state), 1)[0];
  }

  /** @type {WorldApi['attachmentPoints']} */
  attachmentPoints(id) {
    return this.#readRecords(attachmentPointsRecord, (points) => this.#core._fk_world_attachment_points(this.#live, whole('id', id, maxUint32), points) || -1, 1)[0];
  }

  /** @type {WorldApi['animalsNear']} */
  animalsNear(x, y, radius) {
    const area = [numeric(x), numeric(y), numeric(radius)];
    return this.#readRecords(animalRecord, (states, capacity) => this.#core._fk_world_animals_near(this.#live, ...area, states, capacity));
  }

  /** @type {WorldApi['sprite']} */
  sprite(id) {
    return readSprite(this.#core, (sprite, rgba, capacity) =>
      this.#require(this.#core._fk_world_sprite(this.#live, whole('id', id, maxUint32), sprite, rgba, capacity)),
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
   * @param {import('./faunakit_records.mjs').RecordType<T>} type
   * @param {(pointer: number, capacity: number) => number} fill Gives how many there are, or -1 on failure.
   * @param {number} [capacity]
   * @returns {T[]}
   */
  #readRecords(type, fill, capacity = this.#capacity) {
    return withBuffer(this.#core, capacity * type.size, (pointer) => {
      new DataView(this.#core.HEAPU8.buffer).setUint32(pointer, type.size, true);
      const count = fill(pointer, capacity);
      this.#require(count + 1);
      if (count > capacity) {
        this.#capacity = 2 * count;
        return this.#readRecords(type, fill);
      }
      const memory = new DataView(this.#core.HEAPU8.buffer);
      return Array.from({ length: count }, (_, index) => type.read(memory, pointer + index * type.size, this.#names));
    });
  }

  /**
   * @param {number} result 0 if the call failed.
   * @returns {number} The result, read as an unsigned number.
   */
  #require(result) {
    if (result) return result >>> 0;
    throw new Error(readText(this.#core, (buffer, capacity) => this.#core._fk_world_error(this.#live, buffer, capacity)));
  }

  /**
   * @template {Uint8ClampedArray} Rgba
   * @param {Rgba} rgba
   * @param {import('./types.js').Layers} [layers]
   * @returns {Rgba}
   */
  #drawInto(rgba, { ground = true, sprites = true } = {}) {
    const layers = (ground ? groundLayer : 0) + (sprites ? spriteLayer : 0);
    withBuffer(this.#core, rgba.length, (pointer) => {
      this.#require(this.#core._fk_world_draw_layers(this.#live, layers, pointer, rgba.length));
      rgba.set(this.#core.HEAPU8.subarray(pointer, pointer + rgba.length));
    });
    return rgba;
  }
}
