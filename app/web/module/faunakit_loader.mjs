// Starts the WebAssembly core, and loads packs into it. Packs that ask for the same build share one core.
import createCore from './faunakit_core.mjs';
import { readText, withText } from './faunakit_memory.mjs';
import { Pack } from './faunakit_pack.mjs';

/** @typedef {import('./faunakit_core.mjs').Core} Core */

// A module with one function, which makes a vector.
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17, 11];

/** @type {Map<string | Uint8Array, Promise<Core>>} By the address or the bytes of their build. */
const loadingCores = new Map();

/**
 * @param {string | Uint8Array} source
 * @returns {Promise<ArrayBuffer | Uint8Array>}
 */
async function readWasm(source) {
  if (source instanceof Uint8Array) return source;
  if (source.startsWith('file:')) {
    // Held in a variable, so that bundlers for the browser leave it alone.
    const files = 'node:fs/promises';
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(new URL(source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`Cannot load ${source}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A failure is forgotten, so that the next call tries again.
 * @param {string | Uint8Array} source
 * @returns {Promise<Core>}
 */
async function startCore(source) {
  try {
    return await createCore({ wasmBinary: await readWasm(source) });
  } catch (error) {
    loadingCores.delete(source);
    throw error;
  }
}

/**
 * @param {URL | string | Uint8Array} build
 * @returns {Promise<Core>}
 */
function loadCore(build) {
  const source = build instanceof Uint8Array ? build : String(build);
  const loading = loadingCores.get(source) ?? startCore(source);
  loadingCores.set(source, loading);
  return loading;
}

export function hasSimd() {
  return WebAssembly.validate(new Uint8Array(simdProbe));
}

/**
 * @param {string | Uint8Array} exported
 * @param {URL | string | Uint8Array} build The address or the bytes of a .wasm file.
 * @returns {Promise<import('./types.js').Pack>}
 */
export async function loadPackWith(exported, build) {
  if (typeof exported !== 'string' && !(exported instanceof Uint8Array)) {
    throw Object.assign(new TypeError("loadPack needs an export's text or bytes"), { problems: [] });
  }
  const core = await loadCore(build);
  const handle = withText(core, exported, (bytes, size) => core._fk_pack_load(bytes, size));
  if (!handle) throw new Error('out of memory');

  /** @type {import('./types.js').Problem[]} */
  const problems = JSON.parse(readText(core, (buffer, capacity) => core._fk_pack_problems(handle, buffer, capacity)));
  if (core._fk_pack_ok(handle)) return new Pack(core, handle, problems);

  core._fk_pack_free(handle);
  const lines = problems.map((problem) => `line ${problem.line}: ${problem.severity}: ${problem.message}`);
  throw Object.assign(new Error(`The pack cannot be loaded.\n${lines.join('\n')}`), { problems });
}
