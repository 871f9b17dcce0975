// Faunakit's runtime, for a game that imports it by the package's name. types.d.ts documents it.
//
// Bundlers disagree on how to carry a .wasm file along, but they all follow an import. So here each build is base64 in a
// script of its own, which is loaded only when it is needed. The usual build is gzipped first, which makes its download
// no larger than the .wasm file's. The plain one is not, since the old browsers that need it cannot unzip.
import { hasSimd, loadPackWith } from '../faunakit_loader.mjs';

export const frameWidth = 320;
export const frameHeight = 180;

/** @type {Map<string, Promise<Uint8Array>>} By their base64. Packs share a core only if they are given the same array. */
const decodedBuilds = new Map();

/**
 * @param {string} base64
 * @param {{ gzipped: boolean }} how
 * @returns {Promise<Uint8Array>}
 */
async function decode(base64, { gzipped }) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  if (!gzipped) return bytes;
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/**
 * @param {boolean} simd
 * @returns {Promise<Uint8Array>}
 */
async function bytesOfBuild(simd) {
  const canUnzip = 'DecompressionStream' in globalThis;
  const script = await (simd && canUnzip ? import('./faunakit_core_wasm.mjs') : import('./faunakit_plain_wasm.mjs'));
  const decoding = decodedBuilds.get(script.base64) ?? decode(script.base64, script);
  decodedBuilds.set(script.base64, decoding);
  return decoding;
}

/** @type {typeof import('../types.js').loadPack} */
export async function loadPack(exported, { simd = hasSimd(), wasm } = {}) {
  return loadPackWith(exported, wasm ?? (await bytesOfBuild(simd)));
}
