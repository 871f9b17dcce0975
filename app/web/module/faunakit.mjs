// Faunakit's runtime, for browsers and Node. types.d.ts documents it.
import { loadCore } from './faunakit_loader.mjs';
import { readText, withText } from './faunakit_memory.mjs';
import { Pack } from './faunakit_pack.mjs';

export const frameWidth = 320;
export const frameHeight = 180;

/** @type {typeof import('./types.js').loadPack} */
export async function loadPack(exported, options = {}) {
  if (typeof exported !== 'string' && !(exported instanceof Uint8Array)) {
    throw Object.assign(new TypeError("loadPack needs an export's text or bytes"), { problems: [] });
  }
  const core = await loadCore(options);
  const handle = withText(core, exported, (bytes, size) => core._fk_pack_load(bytes, size));
  if (!handle) throw new Error('out of memory');

  /** @type {import('./types.js').Problem[]} */
  const problems = JSON.parse(readText(core, (buffer, capacity) => core._fk_pack_problems(handle, buffer, capacity)));
  if (core._fk_pack_ok(handle)) return new Pack(core, handle, problems);

  core._fk_pack_free(handle);
  const lines = problems.map((problem) => `line ${problem.line}: ${problem.severity}: ${problem.message}`);
  throw Object.assign(new Error(`The pack cannot be loaded.\n${lines.join('\n')}`), { problems });
}
