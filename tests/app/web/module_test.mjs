// Usage: module_test.mjs BUILD. The JavaScript API, against the command line.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

const build = process.argv[2];
const exported = fileURLToPath(new URL('../../fixtures/format_1.yaml', import.meta.url));
const { loadPack } = await import(pathToFileURL(`${build}/web/faunakit.mjs`));
const pack = await loadPack(readFileSync(exported, 'utf8'));

for (const simd of [true, false]) test(`placed animals play as on the command line, simd: ${simd}`, async () => {
  const world = (await loadPack(readFileSync(exported), { simd })).createWorld({ biome: 'meadow', seed: 4294967295, hour: 22.5, season: 'winter', spawning: false });
  const herds = { deer: 26, starling: 170, minnow: 70, bat: 40, wolf: 3 };
  for (const [species, count] of Object.entries(herds)) world.place(species, count);
  world.step(600);

  const options = '--seed 4294967295 --hour 22.5 --season winter --no-spawning --ticks 600 --json'.split(' ');
  const places = Object.entries(herds).flatMap(([species, count]) => ['--place', `${species}=${count}`]);
  const native = JSON.parse(execFileSync(`${build}/bin/faunakit`, ['scene', exported, 'meadow', ...options, ...places]));
  assert.equal(world.hash(), native.hash);
  assert.equal(world.animals().length, 309);
  assert.equal(world.animals().filter((animal) => animal.species === 'bat' && animal.z > 0).length, 40);
});

test('a frame has eight opaque colours, and follows the focus', () => {
  const world = pack.createWorld();
  let drawn;
  world.draw({
    createImageData: (width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }),
    putImageData: (picture) => (drawn = picture.data),
  });
  assert.equal(new Set(new Uint32Array(drawn.buffer)).size, 8);
  world.focus(10, 0);
  assert.deepEqual(world.pixels().slice(0, 310 * 4), drawn.slice(10 * 4, 320 * 4));
});

test('the world is endless, and follows the clock and the reach', () => {
  const world = pack.createWorld({ hour: 12 });
  const atNoon = world.animals().length;
  world.focus(120e6, -180e6);
  world.time(23, 'summer');
  world.reach(4);
  world.step();
  const near = world.animals().filter(({ x, y }) => Math.abs(x - 120e6) < 600 && Math.abs(y + 180e6) < 900);
  assert.ok(near.length > 2 * atNoon && near.some((animal) => animal.species === 'bat'));
  assert.equal(new Set(near.map((animal) => animal.id)).size, world.animals().length);
  assert.throws(() => world.reach(9), /2 to 8/);
});

test('a game reads and changes counts, and hears of arrivals', () => {
  const world = pack.createWorld();
  assert.deepEqual(world.events().map(({ kind, id }) => [kind, id]), world.animals().map(({ id }) => ['spawned', id]));
  assert.deepEqual(world.events(), []);
  const usual = world.population('hare');
  world.setPopulation('hare', 10);
  world.passDays(30);
  assert.ok(world.day() === 30 && world.population('hare') > 10 && world.population('hare') < usual / 4);
  assert.throws(() => world.population('tiger'), /no species 'tiger'/);
  assert.throws(() => world.setPopulation('hare', -1), /from 0/);
  world.focus(9000, 0);
  world.step();
  assert.ok(world.events().some((event) => event.kind === 'left'));
});

test('a restored world goes on with the same hashes', async () => {
  const play = (world, from) => {
    for (let second = from; second < from + 60; second++) {
      world.focus(second * 9, second * 4);
      world.step(60);
    }
    return [world.hash(), world.population('hare'), world.events()];
  };
  const world = pack.createWorld({ seed: 3 });
  world.place('wolf', 2);
  world.place('deer', 12);
  world.setPopulation('hare', 900);
  play(world, 0);
  const saved = world.save();
  const elsewhere = await loadPack(readFileSync(exported), { simd: false });
  assert.deepEqual(play(elsewhere.restoreWorld(saved), 60), play(world, 60));

  assert.throws(() => pack.restoreWorld(saved.slice(0, -1)), /damaged/);
  assert.throws(() => pack.restoreWorld('saved'), TypeError);
  const other = await loadPack(`${readFileSync(exported, 'utf8')}# edited\n`);
  assert.deepEqual(other.restoreWorld(saved).problems, []);
  assert.deepEqual(other.restoreWorld(saved).save(), saved);
});

test('a later export names what no longer fits', async () => {
  const world = pack.createWorld({ biome: 'meadow' });
  const later = await loadPack(readFileSync(exported, 'utf8').replaceAll(/\bmeadow\b/g, 'lea'));
  assert.match(later.restoreWorld(world.save()).problems[0].message, /no longer/);
  assert.deepEqual(world.problems, []);
});

test('a save has the same bytes as the native runtime gives', () => {
  const world = pack.createWorld({ biome: 'meadow', seed: 7 });
  world.step(600);
  assert.deepEqual(Buffer.from(world.save()), execFileSync(`${build}/tests/save_program`, [exported]));
});

for (const platform of ['wasm', 'native']) test(`the first release's ${platform} save opens`, async () => {
  const released = (name) => readFileSync(new URL(`../../fixtures/released/78ffa0c/${name}`, import.meta.url));
  const expected = JSON.parse(released('expected.json')).world;
  const world = (await loadPack(released('export.yaml'))).restoreWorld(released(`world-${platform}.save`));
  // The first release gave positions as 32-bit floats.
  const described = ({ id, species, seed, x, y }) => ({ id, species, seed, x: x.toFixed(3), y: y.toFixed(3) });
  assert.deepEqual(world.animals().map(described), expected.animals.map(described));
  assert.deepEqual([world.day(), Math.round(world.population('deer')), world.problems], [expected.day, expected.deer, []]);
});

test('a focus that stays where it is does not count as moving', () => {
  const saveAfter = (calls) => {
    const world = pack.createWorld({ seed: 3 });
    for (let tick = 0; tick < 300; tick++) {
      if (tick < calls) world.focus(10, 10);
      world.step();
    }
    return world.save();
  };
  assert.deepEqual(saveAfter(300), saveAfter(1));
});

test('setting the hour keeps the season', () => {
  const [implied, stated] = [[13], [13, 'winter']].map((moment) => {
    const world = pack.createWorld({ season: 'winter' });
    world.time(...moment);
    return world.hash();
  });
  assert.equal(implied, stated);
});

test("a walker's sprite at its screen place is the frame's own pixels", () => {
  const world = pack.createWorld({ spawning: false });
  world.place('deer', 1);
  let trailed = 0;
  for (let step = 0; step < 200; step++) {
    world.step(7);
    world.focus(world.animals()[0].x + 70, world.animals()[0].y);
    const [{ id, x, screenX, screenY }] = world.animals();
    const { width, anchorX, anchorY, pixels } = world.sprite(id);
    const frame = new Uint32Array(world.pixels().buffer);
    const opaque = [...new Uint32Array(pixels.buffer).entries()].filter(([, colour]) => colour !== 0);
    const corner = (screenY - anchorY) * 320 + screenX - anchorX;
    // Trees and cliffs may hide part of it, so only the steps that match wholly are counted.
    const matches = opaque.every(([at, colour]) => frame[corner + Math.floor(at / width) * 320 + (at % width)] === colour);
    if (matches && screenX !== 160 + Math.floor(x) - Math.floor(x + 70)) trailed++;
  }
  assert.ok(trailed > 10, `${trailed}`);
});

test("a sprite at its anchor is the frame's own pixels", () => {
  const world = pack.createWorld({ spawning: false });
  world.place('gull', 1);
  const [{ id, x, y, z }] = world.animals();
  const { width, anchorX, anchorY, pixels } = world.sprite(id);
  const frame = new Uint32Array(world.pixels().buffer);
  const corner = (90 + Math.floor(y / 2 - z) - anchorY) * 320 + 160 + Math.floor(x) - anchorX;
  const opaque = [...new Uint32Array(pixels.buffer).entries()].filter(([, colour]) => colour !== 0);
  assert.ok(opaque.length > 30);
  for (const [at, colour] of opaque) assert.equal(frame[corner + Math.floor(at / width) * 320 + (at % width)], colour);
  assert.throws(() => world.sprite(id + 1), /no living animal/);
});

test('clips and their frames need no world', () => {
  const clips = pack.clips('deer');
  assert.deepEqual(clips.slice(0, 8).map((clip) => clip.id), ['idle', 'move', 'run', 'attack', 'hurt', 'die', 'eat', 'sleep']);
  const attack = clips[3];
  assert.deepEqual([attack.loops, attack.events.map((event) => event.name)], [false, ['strike']]);
  const frameOf = (facing, frame, scale) => pack.sprite({ species: 'deer', seed: 7, clip: 'attack', facing, frame, scale });
  assert.equal(new Set(Array.from({ length: attack.frames }, (_, frame) => frameOf('e', frame).key)).size, attack.frames);
  const [east, west] = [frameOf('e', 3), frameOf('w', 3)];
  assert.equal(west.anchorX, east.width - 1 - east.anchorX);
  assert.equal(east.pixels.length, east.width * east.height * 4);
  assert.ok(frameOf('e', 3, 2).width > 1.8 * east.width);

  assert.throws(() => pack.clips('dear'), /did you mean 'deer'/);
  assert.throws(() => pack.sprite({ species: 'deer', clip: 'atack' }), /did you mean 'attack'/);
  assert.throws(() => frameOf('e', attack.frames), /from 0 to 7/);
  assert.throws(() => frameOf('up', 0), /the facing must be/);
  assert.throws(() => frameOf('e', 0, NaN), /the scale must be/);
});

test('bad content throws with located problems', async () => {
  await assert.rejects(loadPack('format: 1\nspecies:\n  "é": {kit: "<b>\\""}\n'), (error) => {
    assert.deepEqual(error.problems.map((problem) => [problem.severity, problem.line]), [['error', 3]]);
    return error.problems[0].message.includes('<b>"');
  });
  await assert.rejects(loadPack('format: 1\nname: "open\n'), /never closed/);
  await assert.rejects(loadPack(''), /not an exported pack/);
});

test('bad calls throw and leave the world as it was', () => {
  assert.throws(() => pack.createWorld({ biome: 'medow' }), /did you mean 'meadow'/);
  assert.throws(() => pack.createWorld({ seed: -1 }), /seed/);
  assert.throws(() => pack.createWorld({ season: 'fall' }), /season/);
  const world = pack.createWorld();
  const hash = world.hash();
  assert.throws(() => world.place('unicorn', 1), /no species/);
  assert.throws(() => world.step(0.5), /whole number/);
  assert.throws(() => world.focus(NaN, 0), /finite/);
  assert.equal(world.hash(), hash);
  world.dispose();
  world.dispose();
  assert.throws(() => world.step(), /disposed/);
});

test('a world survives the memory growing', () => {
  const world = pack.createWorld({ spawning: false });
  world.place('starling', 60000);
  assert.equal(world.animals().length, 60000);
  assert.equal(world.pixels().length, 320 * 180 * 4);
});
