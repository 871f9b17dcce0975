// Usage: engines_test.mjs BUILD. What `faunakit sheet` writes, played by Phaser and PixiJS with WebGL.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchChromium } from './support/chromium.mjs';
import { serve } from './support/server.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const [benchFolder, packages] = ['engines', 'node_modules'].map((name) => fileURLToPath(new URL(name, import.meta.url)));
assert.ok(existsSync(packages), 'The engines are missing; run `npm ci --prefix tests/app/web`.');

/** Each species is laid out in another way. */
const optionsBySpecies = {
  deer: [],
  starling: ['--layout', 'strips', '--padding', '2'],
  minnow: ['--layout', 'strips', '--max-size', '600'],
  duck: ['--facings', '4', '--scale', '2', '--padding', '1', '--clips', 'swim,take_off,attack'],
};
const allSpecies = Object.keys(optionsBySpecies);
const facings = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];
const mirroredFacings = [['e', 'w'], ['se', 'sw'], ['ne', 'nw']];
/** In pixels. The head swings round, so the silhouette's middle moves a little. */
const mostShiftInTurn = 5.5;

const { folder, faunakit, remove } = makeWorkspace(process.argv[2]);
const sheets = allSpecies.map((species) => {
  faunakit('sheet', 'pack', species, '--seed', '7', ...optionsBySpecies[species], '-o', '.');
  return { species, ...JSON.parse(readFileSync(join(folder, `${species}.json`))) };
});
const server = await serve([benchFolder, packages, folder]);
const browser = await launchChromium(['--enable-unsafe-swiftshader']);
after(async () => {
  await browser.close();
  server.stop();
  remove();
});
const page = await browser.newPage();

const bench = (method, ...values) => page.evaluate((name, ...rest) => globalThis.bench[name](...rest), method, ...values);

/** Every sheet's animations, with the names of their frames. */
const animations = sheets.flatMap(({ species, frames, meta }) =>
  meta.frameTags.map(({ name, from, to }) => ({
    species,
    frames,
    name,
    frameNames: Array.from({ length: to - from + 1 }, (_, index) => String(from + index)),
  })),
);

async function checkFrames() {
  const names = animations.map(({ name }) => name);
  for (const clip of ['idle', 'move', 'run', 'attack', 'hurt', 'die', 'eat', 'sleep']) assert.ok(names.includes(`starling-${clip}-ne`), clip);
  for (const { name, frameNames } of animations) assert.deepEqual(await bench('framesOf', name), frameNames, name);
}

/** Looks in the middle of each frame's time, and once more after the loop. */
async function checkTiming() {
  for (const { name, frames, frameNames } of animations) {
    const loop = [...frameNames, frameNames[0]];
    const waits = loop.map((frame, index) => (frames[frame].duration + (frames[loop[index - 1]]?.duration ?? 0)) / 2);
    assert.deepEqual(await bench('watch', name, waits.map(Math.round)), loop, name);
  }
}

async function checkPixels() {
  for (const { species, name, frames, frameNames } of animations) {
    for (const [index, expected] of frameNames.entries()) {
      const { frame, anchor, wrongPixels } = await bench('look', name, index, species);
      assert.deepEqual({ name, frame, anchor, wrongPixels }, { name, frame: expected, anchor: frames[expected].anchor, wrongPixels: 0 });
    }
  }
}

/** Judges by the rendered pixels alone, so that it catches an anchor which is wrong in the JSON. */
async function checkTurning() {
  for (const [species, gait, index] of [['deer', 'stand', 0], ['deer', 'walk', 3], ['starling', 'stand', 0], ['minnow', 'swim', 2]]) {
    const views = {};
    for (const facing of facings) views[facing] = await bench('look', `${species}-${gait}-${facing}`, index, species);

    for (const [turn, facing] of facings.entries()) {
      const [from, to] = [views[facing].middle, views[facings[(turn + 1) % facings.length]].middle];
      const moved = Math.hypot(to.x - from.x, to.y - from.y);
      assert.ok(moved <= mostShiftInTurn, `${species}-${gait}-${facing} moves ${moved} pixels as it turns`);
    }
    for (const [right, left] of mirroredFacings) {
      const offset = (views[right].middle.x + views[left].middle.x) / 2;
      assert.ok(Math.abs(offset) < 0.25, `${species}-${gait}-${right} flips about a point ${offset} pixels from its anchor`);
    }
  }
}

/** The hooves are on the ground point's row, and their outline is on the next. */
async function checkFooting() {
  for (const facing of ['e', 'w']) assert.equal((await bench('look', `deer-stand-${facing}`, 0, 'deer')).bottom, 1);
}

for (const engine of ['phaser', 'pixi']) {
  test(engine, async (context) => {
    await page.open(`${server.url}/`);
    await page.evaluate(async (...values) => {
      globalThis.bench = await (await import('/bench.mjs')).openBench(...values);
    }, engine, allSpecies);

    await context.test('every animation has its frames', checkFrames);
    await context.test('every animation loops at the pace of the sheet', checkTiming);
    await context.test('every frame has its anchor, and renders as the sheet has it', checkPixels);
    await context.test('hooves stand on the ground point', checkFooting);
    await context.test('turning causes no jump', checkTurning);
  });
}
