// Fetches and starts the WebAssembly core. Packs that ask for the same build share one.
import createCore from './faunakit_core.mjs';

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
 * @param {import('./types.js').LoadOptions} options
 * @returns {Promise<Core>}
 */
export function loadCore({ simd = WebAssembly.validate(new Uint8Array(simdProbe)), wasm }) {
  const build = wasm ?? (simd ? new URL('./faunakit_core.wasm', import.meta.url) : new URL('./faunakit_plain.wasm', import.meta.url));
  const source = build instanceof Uint8Array ? build : String(build);
  const loading = loadingCores.get(source) ?? startCore(source);
  loadingCores.set(source, loading);
  return loading;
}
