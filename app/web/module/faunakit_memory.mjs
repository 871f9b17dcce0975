// Passing bytes and text in and out of the core's memory.

/** @typedef {import('./faunakit_core.mjs').Core} Core */

const spriteBytes = 20;
const maxSpritePixelBytes = 224 * 224 * 4;

/**
 * Lends a buffer in the core's memory. Views of that memory go stale when it grows, so none is kept.
 * @template T
 * @param {Core} core
 * @param {number} size
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
export function withBuffer(core, size, use) {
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
export function withText(core, text, use) {
  const { pointer, size } = copyIn(core, text);
  try {
    return use(pointer, size);
  } finally {
    core._free(pointer);
  }
}

/**
 * Calls a function that fills a buffer as snprintf does.
 * @param {Core} core
 * @param {(pointer: number, capacity: number) => number} fill
 * @param {number} [capacity]
 * @returns {string}
 */
export function readText(core, fill, capacity = 256) {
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
export function readSprite(core, fill) {
  return withBuffer(core, spriteBytes + maxSpritePixelBytes, (pointer) => {
    const rgba = pointer + spriteBytes;
    fill(pointer, rgba, maxSpritePixelBytes);
    const { buffer } = core.HEAPU8;
    const [width, height, anchorX, anchorY, key] = new Int32Array(buffer, pointer, spriteBytes / 4);
    return { width, height, anchorX, anchorY, key: key >>> 0, pixels: new Uint8ClampedArray(buffer, rgba, width * height * 4).slice() };
  });
}

/**
 * Lends copies of several buffers at once. A missing one gives a null pointer.
 * @template T
 * @param {Core} core
 * @param {(string | Uint8Array | undefined)[]} buffers
 * @param {(pointers: number[]) => T} use
 * @returns {T}
 */
export function withAll(core, buffers, use) {
  /** @type {number[]} */
  const pointers = [];
  try {
    for (const buffer of buffers) pointers.push(buffer === undefined ? 0 : copyIn(core, buffer).pointer);
    return use(pointers);
  } finally {
    for (const pointer of pointers) core._free(pointer);
  }
}

/**
 * The caller frees the copy, which is ended by a zero.
 * @param {Core} core
 * @param {string | Uint8Array} text
 * @returns {{ pointer: number, size: number }}
 */
function copyIn(core, text) {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  const pointer = core._malloc(bytes.length + 1);
  if (!pointer) throw new Error('out of memory');
  core.HEAPU8.set(bytes, pointer);
  core.HEAPU8[pointer + bytes.length] = 0;
  return { pointer, size: bytes.length };
}

/**
 * @param {Uint16Array | Uint32Array | Int32Array | Float64Array} numbers
 * @returns {Uint8Array}
 */
export function bytesOf(numbers) {
  return new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
}

/**
 * @param {Core} core
 * @param {number} pointer To text that is ended by a zero.
 * @returns {string}
 */
export function textAt(core, pointer) {
  return new TextDecoder().decode(core.HEAPU8.subarray(pointer, core.HEAPU8.indexOf(0, pointer)));
}
