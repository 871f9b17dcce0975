// Usage: hash_in_node.mjs PACKAGE EXPORT BIOME [MAP]. Prints the hash of seed 7 at tick 600.
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';

const [folder, exported, biome, map] = process.argv.slice(2);
const { loadPack } = await import(pathToFileURL(`${folder}/faunakit.mjs`));
const world = (await loadPack(await readFile(exported, 'utf8'))).createWorld({ biome, map, seed: 7 });
world.step(600);
console.log(world.hash());
