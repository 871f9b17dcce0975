// Usage: random_calls_test.mjs BUILD. Thousands of seeded calls, good and bad, with saves and restores among them. The
// native runtime then makes the same calls without ever restoring, and must give the same answers and hashes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { exportText, loadGamePack, makeMap, middleOf, seededRandom, tileOf } from './support/game_pack.mjs';

const build = process.argv[2];
const pack = await loadGamePack(build);
const side = 30;

/** A call, as the words that replay_program reads and as a function of a world. */
function randomCall(random, map, animals) {
  const below = (count) => Math.floor(random() * count);
  const oneOf = (items) => items[below(items.length)];
  const at = middleOf(map, random() * (side + 2) - 1.5, random() * (side + 2) - 1.5);
  const [id, other] = [0, 0].map(() => (animals.length && below(12) ? oneOf(animals).id : 9e5));
  const [seed, radius, amount, ticks] = [below(30), below(220) - 10, oneOf([0.1, 0.4, 1, -1]), below(40)];
  const species = oneOf([...pack.species.map((each) => each.id), 'unicorn']);
  const tile = { column: below(side + 1), row: below(side), terrain: oneOf(map.terrains), level: below(6) % 5 > 3 ? 1 : 0, blocked: Number(below(3) === 0) };
  const [width, height] = [below(400), 8 + below(300)];
  const steer = { x: random() * 2 - 1, y: random() * 2 - 1 };
  const clip = oneOf(['attack', 'sleep', 'die', 'move', 'call', 'fly', 'graze']);
  const target = below(3) ? other : 'player';
  const command = (kind, given, point = at) => [['command', id, kind, point.x, point.y, target === 'player' ? 0xffffffff : target, clip], (world) => world.command(id, given)];
  const step = [['step', ticks], (world) => world.step(ticks)];
  const spawn = [['spawn', at.x, at.y, seed, species], (world) => world.spawn(species, { ...at, seed })];
  const setTile = [['setTile', tile.column, tile.row, tile.level, tile.blocked, tile.terrain], (world) => world.setTile(tile.column, tile.row, tile)];
  return oneOf([
    ...[step, step, step, step, spawn, spawn, spawn, setTile, setTile],
    [['camera', at.x, at.y], (world) => world.camera(at.x, at.y)],
    [['player', at.x, at.y], (world) => world.player(at)],
    [['resize', width, height], (world) => world.resize(width, height)],
    [['scare', at.x, at.y, radius], (world) => world.scare({ ...at, radius })],
    [['lure', at.x, at.y, radius], (world) => world.lure({ ...at, radius, portions: 2 })],
    [['hurt', at.x, at.y, amount, id], (world) => world.hurt(id, amount, at)],
    [['remove', id], (world) => world.remove(id)],
    ...[command(-1, null), command(0, { goTo: at }), command(1, { follow: target }), command(2, { attack: target })],
    ...[command(3, { steer }, steer), command(4, { play: clip })],
  ]);
}

function checkAnimals(world, map) {
  const animals = world.animals();
  assert.equal(new Set(animals.map((animal) => animal.id)).size, animals.length);
  for (const animal of animals) {
    const { column, row } = tileOf(map, animal);
    const ground = world.groundAt(animal.x, animal.y);
    const story = JSON.stringify([animal, ground]);
    assert.ok(Math.min(column, row) >= 0 && Math.max(column, row) < side && animal.health > 0, story);
    if (animal.mode === 'fly' || animal.clip === 'jump') continue;
    assert.ok(!ground.blocked, story);
    if (['deer', 'wolf', 'hare', 'mammoth', 'minnow'].includes(animal.species)) assert.equal(ground.terrain === 'water', animal.species === 'minnow', story);
  }
  return animals;
}

for (const [seed, projection, tileSize] of [[1, 'top_down', 16], [2, 'isometric', 24], [3, 'top_down', 10]]) {
  test(`random calls agree with the native runtime, on seed ${seed}`, () => {
    const random = seededRandom(seed);
    const map = makeMap(side, side, (column, row) => (row > 22 ? '~' : '#f^'[Math.floor(random() * 40)] ?? '.^'[Number(column > 24)]), { projection, tileSize });
    const script = [[Number(projection === 'isometric'), side, side, tileSize, ...map.tiles.flatMap((tile, index) => [tile, map.levels[index], map.blocked[index]])]];
    const answers = [];
    let world = pack.createWorld({ map });
    world.listen(['hurt', 'attacked', 'arrived', 'ate', 'activity', 'clip']);
    for (let count = 1; count <= 2000; count++) {
      const [words, call] = randomCall(random, map, checkAnimals(world, map));
      const before = count % 16 === 0 ? Buffer.from(world.save()) : undefined;
      script.push(words);
      try {
        call(world);
        answers.push('done');
      } catch (error) {
        assert.ok(!(error instanceof WebAssembly.RuntimeError), error);
        assert.ok(!before || before.equals(Buffer.from(world.save())), `${words} changed the world`);
        answers.push('refused');
      }
      if (count % 80 !== 0) continue;
      const restored = pack.restoreWorld(world.save());
      assert.deepEqual(restored.problems, []);
      world.dispose();
      world = restored;
      world.events();
      script.push(['hash']);
      answers.push(world.hash());
    }

    const folder = mkdtempSync(join(tmpdir(), 'faunakit-'));
    writeFileSync(join(folder, 'pack.yaml'), exportText);
    const native = execFileSync(`${build}/tests/replay_program`, [join(folder, 'pack.yaml')], { input: script.map((words) => words.join(' ')).join('\n'), encoding: 'utf8' });
    rmSync(folder, { recursive: true });
    assert.equal(native.trim().split('\n').findIndex((answer, index) => answer !== answers[index]), -1);
    assert.ok(native.split('done').length > 1000 && native.split('refused').length > 100);
  });
}
