// Usage: frame_speed.mjs BUILD. Times what a player feels on the shipped module: the frames of a long walk, and the
// wait to start. A unit is one step of the plain JavaScript flock of 309, timed in the same run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Flock } from './grid_boids_baseline.mjs';

const build = resolve(process.argv[2]);
const moduleUrl = pathToFileURL(`${build}/web/faunakit.mjs`).href;
const scratch = mkdtempSync(join(tmpdir(), 'faunakit-bench-'));
const starter = join(scratch, 'starter.yaml');
const biomes = ['meadow', 'forest', 'marsh', 'desert', 'snow', 'coast'];
const median = (/** @type {ArrayLike<number>} */ values) => Float64Array.from(values).sort()[values.length >> 1];

const flock = new Flock(309);
/** @returns {number} A unit, in milliseconds. */
function timeUnit() {
  const steps = 100;
  const timeRound = () => {
    const start = performance.now();
    for (let step = 0; step < steps; step++) flock.step();
    return (performance.now() - start) / steps;
  };
  return median(Array.from({ length: 7 }, timeRound));
}

/**
 * Walks for two minutes at 67 px a second. The world's first frame belongs to the start, and is left out.
 * @param {import('../../app/web/module/types.js').Pack} pack
 * @param {string} biome
 * @returns {number[]} The time of each frame, in units.
 */
function timeWalk(pack, biome) {
  const world = pack.createWorld({ biome, seed: 7 });
  world.pixels();
  const times = Array.from({ length: 120 * 60 }, (_, frame) => {
    const start = performance.now();
    world.focus(frame, frame / 2);
    world.step();
    world.pixels();
    return performance.now() - start;
  });
  world.dispose();
  const unit = timeUnit();
  return times.map((time) => time / unit);
}

/** @returns {number} In units, in a new process. */
function timeColdStart() {
  const script = `
    const bytes = (await import('node:fs')).readFileSync(process.argv[2]);
    const start = performance.now();
    const { loadPack } = await import(process.argv[1]);
    (await loadPack(bytes)).createWorld().pixels();
    console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script, moduleUrl, starter])) / timeUnit();
}

execFileSync(`${build}/bin/faunakit`, ['export', fileURLToPath(new URL('../../resources/starter', import.meta.url)), '-o', starter]);
const pack = await (await import(moduleUrl)).loadPack(readFileSync(starter));
for (let warmUp = 0; warmUp < 5; warmUp++) timeUnit();
console.log(`A unit is ${(1000 * timeUnit()).toFixed(0)} µs.\n\n| Walk | Median frame | Worst frame | At frame |\n|---|--:|--:|--:|`);
for (const biome of [...biomes, biomes.join()]) {
  // Each frame's least time of three walks leaves out the machine's own pauses.
  const walks = [0, 1, 2].map(() => timeWalk(pack, biome));
  const frames = walks[0].map((_, frame) => Math.min(...walks.map((walk) => walk[frame])));
  const worst = Math.max(...frames);
  console.log(`| ${biome.includes(',') ? 'All six' : biome} | ${median(frames).toFixed(1)} | ${worst.toFixed(1)} | ${frames.indexOf(worst)} |`);
}
console.log(`\nA cold start takes ${median(Array.from({ length: 7 }, timeColdStart)).toFixed(0)} units.`);
rmSync(scratch, { recursive: true });
