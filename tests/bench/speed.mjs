// Usage: speed.mjs BUILD [ROW_PATTERN]. Times each workload against its rival, turn about on one thread, and
// prints the ratios of the medians.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Flock } from './grid_boids_baseline.mjs';

/** @typedef {(times: number) => Promise<[number, number, string?]>} Side Gives microseconds, a result and, if it is ours, a hash of its whole state. */

const [build, pattern = ''] = process.argv.slice(2);
const rounds = 21;
const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'faunakit-bench-'));
const starter = join(scratch, 'starter.yaml');
const twelve = here('../fixtures/twelve_species.yaml');
const createWasm = (await import(pathToFileURL(`${build}/wasm/app/web/workloads.mjs`).href)).default;
const children = [];
let crowdedScene;

/** @type {(work: (times: number) => number | void) => Side} */
const timed = (work) => async (times) => {
  const start = performance.now();
  const result = work(times);
  return [(performance.now() - start) * 1000, result ?? 0];
};

/** @type {(once: () => void) => Side} */
const repeated = (once) =>
  timed((times) => {
    for (let i = 0; i < times; i++) once();
  });

/** @type {(program: string, words: string[], opening?: string) => Side} */
function piped(program, words, opening = '') {
  const child = spawn(program, words, { stdio: ['pipe', 'pipe', 'inherit'], env: { ...process.env, OPENBLAS_NUM_THREADS: '1' } });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  children.push(child);
  child.stdin.write(opening);
  return async (times) => {
    child.stdin.write(`run ${times} -\n`);
    const [microseconds, result, , hash] = (await lines.next()).value.split(' ');
    return [Number(microseconds), Number(result), hash];
  };
}

/** @type {(kind: string, size: number, file: string) => Promise<Side>} */
async function inWasm(kind, size, file) {
  const core = await createWasm({ wasmBinary: readFileSync(`${build}/wasm/app/web/workloads.wasm`) });
  const [name, text] = [Buffer.from(`${kind}\0`), Buffer.concat([readFileSync(file), Buffer.alloc(1)])].map((bytes) => {
    const pointer = core._malloc(bytes.length);
    core.HEAPU8.set(bytes, pointer);
    return pointer;
  });
  core._prepareWorkload(name, size, text);
  if (kind === 'frame') crowdedScene = core;
  return async (times) => {
    const [microseconds, result] = await timed(core._runWorkload)(times);
    const hash = core._hashOfWorkload();
    return [microseconds, result, Buffer.from(core.HEAPU8.subarray(hash, core.HEAPU8.indexOf(0, hash))).toString()];
  };
}

/** @type {(count: number) => Side} */
function plainFlock(count) {
  const flock = new Flock(count);
  return repeated(() => flock.step());
}

/** @returns {Side} Four sprites of 32 x 24, from a mask with a solid middle and a chancy edge. */
function maskSprites() {
  // The package is a script for browsers, so it gets a canvas that only holds pixels.
  const source = readFileSync(createRequire(import.meta.url).resolve('pixel-sprite-generator'), 'utf8');
  const context = { createImageData: (width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }), putImageData() {} };
  const { Mask, Sprite } = new Function('document', `${source}; return { Mask, Sprite };`)({ createElement: () => ({ getContext: () => context }) });
  const cell = (_, at) => {
    const out = Math.hypot((at % 32) / 16 - 1, Math.floor(at / 32) / 12 - 1);
    return out < 0.5 ? 2 : out < 0.9 ? 1 : 0;
  };
  const mask = new Mask(Array.from({ length: 32 * 24 }, cell), 32, 24, false, false);
  return repeated(() => Array.from({ length: 4 }, () => new Sprite(mask, true)));
}

/** @type {(swingPercent: number) => Side} */
function odeint(swingPercent) {
  const run = join(scratch, 'run.json');
  writeFileSync(run, execFileSync(`${build}/bin/faunakit`, ['populations', twelve, 'north', '--years', '1', '--json']));
  return piped('/usr/bin/python3', [here('odeint_web.py'), run, `${swingPercent / 100}`]);
}

const rows = [
  ...[309, 1000, 10000, 100000].map((size) => ({
    name: `Flock step, ${size}`,
    kind: 'flock',
    size,
    times: Math.ceil(30000 / size),
    warmUp: size > 10000 ? 300 : 2000,
    rival: () => plainFlock(size),
  })),
  { name: 'World step, 309', kind: 'world', times: 100, warmUp: 600, rival: () => plainFlock(309) },
  { name: 'World step and frame, 309', kind: 'frame', times: 50, warmUp: 3000, rival: () => plainFlock(309) },
  { name: 'Deer and four frames', kind: 'sprites', times: 60, warmUp: 3000, rival: maskSprites },
  { name: 'Food web, 12 species, no seasons', kind: 'web', file: twelve, times: 3, warmUp: 3, rival: () => odeint(0) },
  { name: 'Food web, 12 species, default seasons', kind: 'web', size: 15, file: twelve, times: 1, warmUp: 3, rival: () => odeint(15) },
];

execFileSync(`${build}/bin/faunakit`, ['export', here('../../resources/starter'), '-o', starter]);
console.log('| Work | Rival, µs | Native, µs | Wasm, µs | Native | Wasm |\n|---|--:|--:|--:|--:|--:|');
for (const { name, kind, size = 0, file = starter, times, warmUp, rival } of rows.filter((row) => row.name.match(pattern))) {
  const sides = [rival(), piped(`${build}/tests/native_workloads`, [], `${kind} ${size} ${file}\n`), await inWasm(kind, size, file)];
  const samples = sides.map(() => []);
  for (const side of sides) await side(warmUp);
  for (let round = 0; round < rounds; round++) {
    const results = [];
    const hashes = [];
    for (const [index, side] of sides.entries()) {
      const [microseconds, result, hash] = await side(times);
      samples[index].push(microseconds / times);
      results.push(result);
      hashes.push(hash);
    }
    const agrees = hashes[1] === hashes[2] && (kind !== 'web' || Math.abs(results[0] / results[1] - 1) < 1e-6);
    if (!agrees) throw new Error(`${name}: the sides disagree: ${results}, ${hashes}`);
  }
  const [theirs, native, wasm] = samples.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
  const cells = [theirs, native, wasm].map((time) => time.toFixed(time < 100 ? 1 : 0));
  console.log(`| ${name} | ${cells.join(' | ')} | ${[native, wasm].map((time) => `${(theirs / time).toPrecision(3)}x`).join(' | ')} |`);
}
const download = readdirSync(`${build}/web`).filter((name) => name.endsWith('.mjs') || name === 'faunakit_core.wasm').map((name) => gzipSync(readFileSync(`${build}/web/${name}`), { level: 9 }).length);
console.log(`\nThe download is ${Math.round(download.reduce((a, b) => a + b) / 1000)} KB gzipped.`);
if (crowdedScene) console.log(`The crowded scene has taken ${(crowdedScene.HEAPU8.length / 1e6).toFixed(1)} MB of memory.`);
children.forEach((child) => child.stdin.end());
rmSync(scratch, { recursive: true });
