// Usage: game_test.mjs BUILD. What a game can do with a world: its own map, any view, verbs and senses.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exportText, loadGamePack, makeMap, middleOf, tileOf } from './support/game_pack.mjs';

const build = process.argv[2];
const pack = await loadGamePack(build);
const allKinds = ['hurt', 'attacked', 'arrived', 'ate', 'activity', 'clip'];
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A fence down column 12, with a gap at the rows given, and a river down columns 24 to 27. */
function ranch(gapRows = [], settings = {}) {
  const letterAt = (column, row) => {
    if (column === 12 && !gapRows.includes(row)) return '#';
    return column >= 24 && column <= 27 ? '~' : '.';
  };
  return makeMap(36, 20, letterAt, settings);
}

function emptyWorld(map, options = {}) {
  const world = pack.createWorld({ map, spawning: false, ...options });
  world.listen(allKinds);
  return world;
}

/** Steps until an event passes the test, and gives it. `eachTick` is called after every step. */
function waitFor(world, passes, seconds, eachTick = () => {}) {
  for (let tick = 0; tick < seconds * 60; tick++) {
    world.step();
    eachTick();
    const event = world.events().find(passes);
    if (event) return event;
  }
  return assert.fail(`nothing passed ${passes} in ${seconds} s`);
}
const arrival = (event) => event.kind === 'arrived';

for (const projection of ['top_down', 'isometric']) {
  test(`the ground is the game's, ${projection}`, () => {
    const map = makeMap(4, 2, (column, row) => ['.~#^', 'f...'][row][column], { projection, tileSize: 32 });
    const world = emptyWorld(map);
    const groundOf = (column, row) => world.groundAt(...Object.values(middleOf(map, column, row)));
    assert.deepEqual([groundOf(0, 1), groundOf(1, 0), groundOf(2, 0), groundOf(3, 0)], [
      { terrain: 'forest', z: 0, blocked: false },
      { terrain: 'water', z: -4, blocked: false },
      { terrain: 'grass', z: 0, blocked: true },
      { terrain: 'grass', z: 9, blocked: false },
    ]);
    assert.ok(groundOf(4, 0).blocked && groundOf(0, -1).blocked);
    world.setTile(3, 0, { terrain: 'sand' });
    assert.deepEqual(groundOf(3, 0), { terrain: 'sand', z: 9, blocked: false });
  });

  test(`wild animals keep to the map, and to their side of fence and river, ${projection}`, () => {
    const map = ranch([], { projection, tileSize: 24 });
    const world = pack.createWorld({ map, seed: 3 });
    const sideOf = ({ column }) => Number(column > 12) + Number(column > 27);
    const sides = new Map();
    const crossed = new Set();
    for (let step = 0; step < 1800; step++) {
      world.step(4);
      for (const animal of world.animals()) {
        const tile = tileOf(map, animal);
        assert.ok(tile.column >= 0 && tile.column < 36 && tile.row >= 0 && tile.row < 20, animal.species);
        const ground = world.groundAt(animal.x, animal.y);
        assert.ok(animal.mode === 'fly' || (!ground.blocked && (ground.terrain === 'water') === (animal.mode === 'swim')), animal.species);
        if (!sides.has(animal.id)) sides.set(animal.id, sideOf(tile));
        if (sides.get(animal.id) !== sideOf(tile)) crossed.add(animal.species);
      }
    }
    assert.ok(sides.size > 10 && crossed.size > 0);
    assert.deepEqual([...crossed].filter((species) => !['starling', 'gull'].includes(species)), []);
  });

  for (const tileSize of [8, 16, 64]) test(`goTo finds the gate, ${projection} at ${tileSize} px`, () => {
    const map = ranch([16, 17, 18].slice(0, tileSize === 8 ? 3 : 1), { projection, tileSize });
    const world = emptyWorld(map);
    const deer = world.spawn('deer', middleOf(map, 8, 3));
    const goal = middleOf(map, 16, 3);
    world.command(deer, { goTo: goal });
    const neverInFence = () => assert.ok(!world.groundAt(world.animal(deer).x, world.animal(deer).y).blocked);
    assert.equal(waitFor(world, arrival, 150, neverInFence).reached, true);
    world.step(300);
    assert.ok(distance(world.animal(deer), goal) < 10);
    assert.equal(world.animal(deer).activity, 'wait');
  });
}

test('goTo says when it cannot: behind a fence, across a river, and through too narrow a gap', () => {
  for (const [species, gap, column, reached] of [['deer', [], 16, false], ['deer', [9], 32, false], ['mammoth', [9], 16, false], ['mammoth', [9, 10], 16, true], ['otter', [9], 32, true], ['duck', [], 16, true], ['gull', [], 32, true]]) {
    const map = ranch(gap);
    const world = emptyWorld(map);
    world.command(world.spawn(species, middleOf(map, 5, 5)), { goTo: middleOf(map, column, 5) });
    assert.equal(waitFor(world, arrival, 200).reached, reached, `${species} to column ${column}`);
  }
});

test('a deer leaps a terrace, and a gate that shuts sends it to another', () => {
  const map = makeMap(24, 20, (column, row) => (column === 12 && row !== 2 && row !== 17 ? '#' : '.^'[Number(column > 16)]));
  const world = emptyWorld(map);
  const deer = world.spawn('deer', middleOf(map, 5, 2));
  world.command(deer, { goTo: middleOf(map, 21, 2) });
  world.step(30);
  world.setTile(12, 2, { blocked: true });
  const clips = new Set();
  assert.ok(waitFor(world, arrival, 90, () => clips.add(world.animal(deer).clip)).reached);
  assert.ok(clips.has('jump') && world.animal(deer).z === 9);
});

/** A field that is so large that a search round its fence takes many ticks. The only gap is at the far end. */
function longFence(gapRow) {
  const map = makeMap(160, 160, (column, row) => (column === 80 && row !== gapRow ? '#' : '.'));
  const world = emptyWorld(map);
  const deer = world.spawn('deer', middleOf(map, 78, 2));
  world.command(deer, { goTo: middleOf(map, 82, 2) });
  return { world, deer };
}

test('a long search is spread over ticks, and a save in the middle of it changes nothing', () => {
  const { world, deer } = longFence(158);
  const start = world.animal(deer);
  world.step(6);
  assert.equal(distance(world.animal(deer), start), 0);
  const restored = pack.restoreWorld(world.save());
  for (const each of [world, restored]) {
    each.setTile(70, 4, { blocked: true });
    each.step(240);
  }
  assert.ok(world.animal(deer).y > start.y + 20);
  assert.equal(restored.hash(), world.hash());
  assert.deepEqual(world.events().filter(arrival), []);
});

test('a gate that opens during a search is found', () => {
  const { world } = longFence(-1);
  world.step(6);
  world.setTile(80, 5, { blocked: false });
  assert.equal(waitFor(world, arrival, 20).reached, true);
});

test('a search ends though a tile changes on every tick', () => {
  const { world } = longFence(-1);
  let isShut = false;
  assert.equal(waitFor(world, arrival, 2, () => world.setTile(70, 4, { blocked: (isShut = !isShut) })).reached, false);
});

test('a herd goes to bait once a gate opens', () => {
  const map = ranch();
  const world = emptyWorld(map);
  world.place('deer', 6, middleOf(map, 5, 10));
  const lure = world.lure({ ...middleOf(map, 18, 10), radius: 500, species: 'deer', portions: 1000 });
  const inside = () => world.animals().filter((deer) => deer.x > 13 * 16).length;
  world.step(600);
  assert.equal(inside(), 0);
  world.setTile(12, 4, { blocked: false });
  assert.equal(waitFor(world, (event) => event.kind === 'ate', 40).target, lure);
  world.step(1200);
  assert.equal(inside(), 6);
});

test('an animal steps off a tile that is blocked under it', () => {
  const world = emptyWorld(ranch());
  const deer = world.spawn('deer', { x: 72, y: 72 });
  world.setTile(4, 4, { blocked: true });
  assert.ok(!world.groundAt(world.animal(deer).x, world.animal(deer).y).blocked && distance(world.animal(deer), { x: 72, y: 72 }) < 26);
});

test('a duck swims and flies by itself', () => {
  const map = ranch();
  const world = emptyWorld(map);
  for (let row = 4; row < 16; row += 2) world.spawn('duck', middleOf(map, 23, row));
  const shown = new Set();
  for (let step = 0; step < 3000; step++) {
    world.step(4);
    for (const duck of world.animals()) shown.add(`${duck.mode} ${duck.clip}`);
  }
  for (const wanted of ['walk move', 'swim swim', 'fly take_off', 'fly fly', 'walk land']) assert.ok(shown.has(wanted), wanted);
});

test('a deer that is shot twice flinches, bolts with its herd, falls, and feeds the wolves', () => {
  const world = emptyWorld(makeMap(40, 40, () => '.'));
  world.place('deer', 5);
  const [{ id, ...before }] = world.animals();
  const from = { x: before.x - 60, y: before.y };
  world.hurt(id, 0.5, from);
  assert.deepEqual([world.animal(id).clip, world.animal(id).health], ['hurt', 0.5]);
  world.step(70);
  assert.deepEqual(new Set(world.animals().map((deer) => deer.activity)), new Set(['flee']));
  assert.ok(world.animal(id).x > before.x);
  const fallen = world.animal(id);
  world.events();
  world.hurt(id, 0.5, from);
  assert.equal(world.animal(id), undefined);
  assert.deepEqual(world.events().map((event) => event.kind), ['hurt', 'killed']);
  assert.ok(world.drawList().some((item) => item.kind === 'carcass' && item.id === id));
  for (const deer of world.animals()) world.remove(deer.id);
  const wolf = world.spawn('wolf', { x: fallen.x - 90, y: fallen.y });
  const meal = waitFor(world, (event) => event.kind === 'ate', 20);
  assert.deepEqual([meal.id, meal.target], [wolf, id]);
});

test('a wolf goes round by the gate to a carcass behind a fence', () => {
  const map = ranch([9]);
  const world = emptyWorld(map);
  const deer = world.spawn('deer', middleOf(map, 15, 4));
  world.hurt(deer, 1);
  world.spawn('wolf', middleOf(map, 9, 4));
  assert.equal(waitFor(world, (event) => event.kind === 'ate' || event.kind === 'arrived', 30).target, deer);
});

test('a wild death comes off the population, and a removal does not', () => {
  const world = pack.createWorld({ seed: 7 });
  const [one, other] = world.animalsNear(0, 0, 290).filter((animal) => animal.species === 'deer');
  const usual = world.population('deer');
  world.remove(one.id);
  assert.equal(world.population('deer'), usual);
  world.command(other.id, { steer: { x: 0, y: 0 } });
  world.hurt(other.id, 1);
  assert.ok(Math.abs(usual - world.population('deer') - 1) < 0.01);
});

test('a hurt wolf fights, and the game hears of its bite on the frame that shows it', () => {
  const world = emptyWorld(ranch());
  world.player({ x: 60, y: 150 });
  const wolf = world.spawn('wolf', { x: 140, y: 150 });
  world.hurt(wolf, 0.2);
  const bite = waitFor(world, (event) => event.kind === 'attacked', 8);
  const strike = pack.clips('wolf').find((clip) => clip.id === 'attack').events.find((event) => event.name === 'strike');
  assert.deepEqual([bite.id, bite.target, world.animal(wolf).clip, world.animal(wolf).frame], [wolf, 'player', 'attack', strike.frame]);
  world.hurt(wolf, 0.6);
  world.step(60);
  assert.equal(world.animal(wolf).activity, 'flee');
});

test('bites take what the species fields say', async () => {
  const tuned = await loadGamePack(build, exportText.replace('mass_kg: 8,', 'mass_kg: 8, bite: 0.6,').replace('mass_kg: 900', 'mass_kg: 900, toughness: 3, boldness: 0'));
  const world = tuned.createWorld({ map: ranch(), spawning: false });
  world.listen(['hurt']);
  const mammoth = world.spawn('mammoth', { x: 100, y: 100 });
  world.command(mammoth, { steer: { x: 0, y: 0 } });
  world.command(world.spawn('otter', { x: 60, y: 100 }), { attack: mammoth });
  assert.ok(Math.abs(waitFor(world, (event) => event.kind === 'hurt', 20).amount - 0.2) < 1e-9);
});

test('a scare moves those within its radius, and no others', () => {
  const world = emptyWorld(makeMap(40, 20, () => '.'));
  const [near, far] = [200, 500].map((x) => world.spawn('mammoth', { x, y: 160 }));
  world.scare({ x: 220, y: 160, radius: 50 });
  world.step(20);
  assert.deepEqual([world.animal(near).activity, world.animal(far).activity === 'flee'], ['flee', false]);
});

test('a tame animal follows far from the camera, and keeps its id and look through a patch', async () => {
  const world = pack.createWorld({ map: makeMap(200, 30, () => '.'), seed: 5 });
  const wild = world.animals().find((animal) => animal.species === 'deer');
  world.command(wild.id, { follow: 'player' });
  const player = { x: wild.x, y: 240 };
  world.camera(100, 240);
  for (let tick = 0; tick < 3000; tick++) {
    player.x += 0.3;
    world.player(player);
    world.step();
  }
  const patch = await loadGamePack(build, exportText.replace(/^ {2}mammoth:.*\n/m, '  aardvark: {kit: barrel}\n').replace('weight: 8', 'weight: 2'));
  const later = patch.restoreWorld(world.save());
  later.step(300);
  assert.ok(distance(later.animal(wild.id), player) < 50);
  assert.deepEqual([later.animal(wild.id).seed, later.animal(wild.id).target], [wild.seed, 'player']);
});

test('a mount goes where it is steered, stops at a fence, and tells of its footfalls', () => {
  const world = emptyWorld(ranch());
  const deer = world.spawn('deer', { x: 30, y: 100, seed: 77 });
  world.command(deer, { steer: { x: 1, y: 0 } });
  const step = waitFor(world, (event) => event.name === 'footfall' && event.clip === 'run', 5);
  const footfalls = pack.clips('deer').find((clip) => clip.id === step.clip).events.map((event) => event.frame);
  assert.ok(footfalls.includes(world.animal(deer).frame));
  world.step(600);
  const mount = world.animal(deer);
  assert.ok(mount.x > 175 && mount.x < 192 && Math.abs(mount.y - 100) < 30, `${mount.x}, ${mount.y}`);
  assert.deepEqual([mount.seed, mount.moving], [77, false]);
});

test('play shows every frame once, with its event, and null gives back its will', () => {
  const world = emptyWorld(ranch());
  const wolf = world.spawn('wolf', { x: 90, y: 150 });
  world.command(wolf, { play: 'attack' });
  const frames = new Set();
  const look = () => world.animal(wolf).clip === 'attack' && frames.add(world.animal(wolf).frame);
  waitFor(world, (event) => event.name === 'strike', 2, look);
  waitFor(world, (event) => event.activity === 'wait', 3, look);
  assert.equal(frames.size, pack.clips('wolf').find((clip) => clip.id === 'attack').frames);
  world.command(wolf, null);
  waitFor(world, (event) => event.activity === 'meander', 60);
});

test('a program that does not listen hears only the first three kinds', () => {
  const world = pack.createWorld();
  world.hurt(world.animals()[0].id, 2);
  world.step(600);
  assert.deepEqual(new Set(world.events().map((event) => event.kind).filter((kind) => kind !== 'left')), new Set(['spawned', 'killed']));
});

for (const view of [{ width: 320, height: 180 }, { width: 180, height: 390 }, { width: 1920, height: 1080 }]) {
  test(`the draw list gives the pixels of the frame, at ${view.width} x ${view.height}`, () => {
    const world = pack.createWorld({ seed: 7, view });
    world.step(200);
    world.hurt(world.animalsNear(0, 0, 1e4)[0].id, 1);
    world.step(2330);
    const list = world.drawList();
    const pictures = list.map((item) => world.picture(item.key));
    for (const ground of [true, false]) {
      const frame = new Uint32Array(world.pixels({ ground, sprites: false }).buffer);
      for (const [index, { x, y }] of list.entries()) {
        const { width, anchorX, anchorY, pixels } = pictures[index];
        new Uint32Array(pixels.buffer).forEach((pixel, at) => {
          const [column, row] = [x - anchorX + (at % width), y - anchorY + Math.floor(at / width)];
          if (pixel && column >= 0 && column < view.width && row >= 0 && row < view.height) frame[row * view.width + column] = pixel;
        });
      }
      assert.ok(Buffer.from(frame.buffer).equals(Buffer.from(world.pixels({ ground }).buffer)));
    }
    assert.ok(list.every((item, index) => index === 0 || item.depth >= list[index - 1].depth));
    assert.ok(['shadow', 'scenery', 'animal'].every((kind) => list.some((item) => item.kind === kind)));
  });

  test(`nothing appears or vanishes in a moving view of ${view.width} x ${view.height}`, () => {
    const world = pack.createWorld({ seed: 2, view });
    world.events();
    let changes = 0;
    for (let tick = 1; tick <= 900; tick++) {
      const camera = { x: tick * 1.5, y: -tick };
      world.camera(camera.x, camera.y);
      world.step();
      for (const event of world.events().filter(({ kind }) => kind !== 'killed')) {
        changes++;
        assert.ok(Math.abs(event.x - camera.x) > view.width / 2 || Math.abs(event.y - camera.y) / 2 > view.height / 2);
      }
    }
    assert.ok(changes > 10);
  });
}

test('picking finds the animal that covers a pixel', () => {
  const world = emptyWorld(ranch());
  const deer = world.spawn('deer', { x: 300, y: 150 });
  const { screenX, screenY } = world.animal(deer);
  assert.ok(Math.abs(screenX - (160 + 300 - 288)) < 4 && Math.abs(screenY - (90 + 150 - 160)) < 4);
  const { width, anchorX, anchorY, pixels } = world.sprite(deer);
  new Uint32Array(pixels.buffer).forEach((pixel, at) => {
    assert.equal(world.pick(screenX - anchorX + (at % width), screenY - anchorY + Math.floor(at / width)), pixel ? deer : undefined);
  });
  assert.equal(world.pick(screenX, screenY + 6, 12), deer);
});

test('the largest map plays, saves and restores, with its changes', () => {
  const side = 2048;
  const map = { projection: 'top_down', width: side, height: side, tileSize: 16, terrains: ['grass'], tiles: new Uint8Array(side * side) };
  const world = pack.createWorld({ map, view: { width: 200, height: 400 } });
  world.setTile(2047, 2047, { terrain: 'water' });
  world.step(300);
  const again = pack.restoreWorld(world.save());
  for (const each of [world, again]) each.step(300);
  assert.deepEqual([again.hash(), again.view(), again.groundAt(32760, 32760).terrain], [world.hash(), { width: 200, height: 400 }, 'water']);
  assert.ok(world.animals().length > 10);
});

test('a bad call says what is wrong, and changes nothing', () => {
  const world = emptyWorld(ranch());
  const deer = world.spawn('deer', { x: 72, y: 72 });
  const before = Buffer.from(world.save());
  for (const [call, message] of [
    [() => world.spawn('deer', { x: 200, y: 72 }), /cannot stand there/],
    [() => world.spawn('minnow', { x: 72, y: 72 }), /cannot stand there/],
    [() => world.spawn('gull', { x: -5, y: 72 }), /cannot stand there/],
    [() => world.spawn('dear', { x: 72, y: 72 }), /did you mean 'deer'/],
    [() => world.spawn('deer', { x: NaN, y: 72 }), /must be numbers/],
    [() => world.remove(99), /id 99/],
    [() => world.hurt(deer, -1), /0 or more/],
    [() => world.scare({ x: 0, y: 0 }), /radius/],
    [() => world.lure({ x: 0, y: 0, radius: 5, portions: 0 }), /one portion/],
    [() => world.command(deer, { follow: deer }), /itself/],
    [() => world.command(deer, { play: 'atack' }), /did you mean 'attack'/],
    [() => world.command(deer, { goto: { x: 0, y: 0 } }), /goTo/],
    [() => world.command(deer), /null/],
    [() => world.setTile(36, 0, {}), /not on the map/],
    [() => world.setTile(0, 0, { terrain: 'gras', blocked: true }), /did you mean 'grass'/],
    [() => world.resize(1920, 1081), /1920 x 1080/],
    [() => world.listen(['bitten']), /bitten/],
    [() => world.picture(1), /draw list/],
    [() => pack.createWorld().setTile(0, 0, {}), /generated/],
    [() => pack.createWorld({ view: { width: 0, height: 0 } }), /1920 x 1080/],
    [() => pack.createWorld({ map: ranch([], { tiles: [0] }) }), /720/],
    [() => pack.createWorld({ map: ranch([], { terrains: ['grass'] }) }), /tiles\[24\]/],
    [() => pack.createWorld({ map: ranch([], { projection: 'hex' }) }), /top_down or isometric/],
    [() => pack.createWorld({ map: ranch([], { width: 2049 }) }), /2048/],
  ]) assert.throws(call, message);
  assert.ok(before.equals(Buffer.from(world.save())));
});

const openField = () => makeMap(120, 40, () => '.');

test('a lure wakes an animal that is far from the player', () => {
  const world = emptyWorld(openField());
  world.focus(100, 300);
  const wolf = world.spawn('wolf', { x: 520, y: 300 });
  const bait = world.lure({ x: 300, y: 300, radius: 300 });
  assert.equal(waitFor(world, (event) => event.kind === 'ate' && event.id === wolf, 30).target, bait);
});

test('a follower keeps up with a hero who is quicker than its sprint', () => {
  const world = emptyWorld(openField());
  const wolf = world.spawn('wolf', { x: 80, y: 300 });
  world.command(wolf, { follow: 'player' });
  const hero = { x: 100, y: 300 };
  for (let tick = 0; tick < 900; tick++) {
    hero.x += 1.5;
    world.focus(hero.x, hero.y);
    world.step();
  }
  assert.ok(distance(world.animal(wolf), hero) < 130, `it is ${distance(world.animal(wolf), hero)} px behind`);
});

test('an attacker that has no way to its target says so', () => {
  const world = emptyWorld(ranch());
  world.player({ x: 260, y: 160 });
  world.command(world.spawn('wolf', { x: 100, y: 160 }), { attack: 'player' });
  assert.equal(waitFor(world, arrival, 5).reached, false);
});

test('a hunter comes to a carcass from the edge of the land that is awake', () => {
  const world = emptyWorld(openField(), { hour: 0 });
  world.camera(600, 300);
  const deer = world.spawn('deer', { x: 500, y: 300 });
  world.hurt(deer, 1, { x: 500, y: 280 });
  world.spawn('wolf', { x: 780, y: 300 });
  assert.equal(waitFor(world, (event) => event.kind === 'ate', 35).target, deer);
});

test('after a jump of the focus, the new land is stocked before it is drawn', () => {
  const world = pack.createWorld({ seed: 3 });
  world.focus(2000, 2000);
  const near = () => world.animalsNear(2000, 2000, 300).map(({ id }) => id).sort();
  const before = near();
  world.step();
  assert.ok(before.length > 0);
  assert.deepEqual(near(), before);
});

test('a fence is drawn on blocked tiles, unless the map has its own', () => {
  const groundOf = (map) => emptyWorld(map).pixels({ sprites: false });
  const open = groundOf(ranch([], { blocked: undefined }));
  assert.notDeepEqual(groundOf(ranch()), open);
  assert.deepEqual(groundOf(ranch([], { fences: false })), open);
});

test('attachment points lie on the picture, with the mouth ahead of the back', () => {
  const world = emptyWorld(openField());
  const deer = world.spawn('deer', { x: 960, y: 320 });
  for (const way of [1, -1]) {
    world.command(deer, { steer: { x: way * 0.3, y: 0 } });
    world.step(120);
    const { back, mouth } = world.attachmentPoints(deer);
    assert.equal(world.pick(back.x, back.y + 1), deer);
    assert.ok(world.animal(deer).screenY - back.y > 8);
    assert.equal(Math.sign(mouth.x - back.x), way);
  }
  assert.throws(() => world.attachmentPoints(9999), /no living animal/);
});

test('a misspelt change of a tile is refused', () => {
  assert.throws(() => emptyWorld(ranch()).setTile(1, 1, { block: true }), /not block/);
});
