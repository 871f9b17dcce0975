import { loadPack } from 'faunakit';

/**
 * Plays a herd in each of the package's two builds.
 * @param {string} exported
 * @returns {Promise<string>} The hash with SIMD, and then the hash without.
 */
export async function hashesOf(exported) {
  const hashes = [];
  for (const options of [{}, { simd: false }]) {
    const world = (await loadPack(exported, options)).createWorld({ biome: 'meadow', seed: 7 });
    world.place('deer', 26);
    world.step(300);
    hashes.push(world.hash());
  }
  return hashes.join(' ');
}
