// Faunakit's runtime, for a page or a script that imports it by its path. It reads the .wasm files that lie beside it.
// types.d.ts documents it.
import { hasSimd, loadPackWith } from './faunakit_loader.mjs';

export const frameWidth = 320;
export const frameHeight = 180;

/** @param {boolean} simd */
function addressOfBuild(simd) {
  return simd ? new URL('./faunakit_core.wasm', import.meta.url) : new URL('./faunakit_plain.wasm', import.meta.url);
}

/** @type {typeof import('./types.js').loadPack} */
export async function loadPack(exported, { simd = hasSimd(), wasm } = {}) {
  return loadPackWith(exported, wasm ?? addressOfBuild(simd));
}
