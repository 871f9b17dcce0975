// Usage: ranger_test.mjs BUILD. Plays the example game by touch on a phone-sized screen, and drives its ticks.
// As for app/ranger/serve, PACK names another copy of the starter.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { camp, field, gate, toRiver } from '../../../app/ranger/map.mjs';
import { launchChromium } from './support/chromium.mjs';
import { boxOf, landscape, portrait, tap, touch, useScreen } from './support/phone.mjs';
import { serve } from './support/server.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const { folder, faunakit, remove } = makeWorkspace(process.argv[2]);
cpSync(process.env.PACK ?? `${root}/resources/starter`, `${folder}/starter`, { recursive: true });
faunakit('export', 'starter', '-o', 'pack.yaml');
symlinkSync(resolve(process.argv[2], 'web'), `${folder}/faunakit`);
const server = await serve([`${root}/app/ranger`, folder]);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.stop();
  remove();
});
const page = await browser.newPage();

async function start() {
  await useScreen(page, portrait);
  await page.open(`${server.url}/?manual`);
  await page.evaluate(async () => void (window.ranger = await import('./main.mjs')));
  await page.settle();
}

const readState = () => page.evaluate(() => window.ranger.game.state);
const readText = (id) => page.evaluate((wanted) => document.getElementById(wanted).textContent, id);
const animal = (id) => page.evaluate((wanted) => window.ranger.game.world.animal(wanted), id);
const play = (ticks) => page.evaluate((count) => Array.from({ length: count }, () => window.ranger.advance()).flat(), ticks);
const isInField = ({ x, y }) => x > field.left && x < field.right && y > field.top && y < field.bottom;

/** Those of a species, nearest to the hero first. */
function all(species) {
  return page.evaluate((wanted) => {
    const { world, state } = window.ranger.game;
    return world.animalsNear(state.hero.x, state.hero.y, 1000).filter((found) => found.species === wanted);
  }, species);
}

/** Stops on the tick of the first event that has all these fields. */
async function playUntil(fields, limit) {
  const event = await page.evaluate((wanted, ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      const found = window.ranger.advance().find((next) => Object.entries(wanted).every(([key, value]) => next[key] === value));
      if (found) return found;
    }
  }, fields, limit);
  assert.ok(event, `no ${JSON.stringify(fields)} in ${limit} ticks`);
  return event;
}

async function tapGround(point) {
  const corner = await page.evaluate(async () => (await import('./draw.mjs')).aimCamera(window.ranger.game));
  const [x, y] = [2 * (point.x - corner.x), 2 * (point.y - corner.y)];
  assert.ok(x > 0 && x < portrait.width && y > 0 && y < portrait.height, `${JSON.stringify(point)} is out of view`);
  await touch(page, { x, y });
}

const tapAnimal = ({ x, y }) => tapGround({ x, y: y - 10 });

/** Holds a drag in some direction for some ticks, and gives their events. */
async function walk({ x, y }, ticks) {
  const reach = 60 / Math.hypot(x, y);
  await page.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 195, y: 600 }] });
  await page.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 195 + x * reach, y: 600 + y * reach }] });
  await page.settle();
  const events = await play(ticks);
  await page.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return events;
}

async function approach(id, gap) {
  for (let leg = 0; leg < 12; leg++) {
    const [{ hero }, target] = [await readState(), await animal(id)];
    const way = { x: target.x - hero.x, y: target.y - hero.y };
    if (Math.hypot(way.x, way.y) < gap) return target;
    await walk(way, Math.min(90, Math.ceil(Math.hypot(way.x, way.y) - gap) + 10));
  }
  assert.fail(`the hero cannot reach animal ${id}`);
}

test('it fills any screen with whole pixels', async () => {
  await start();
  for (const screen of [landscape, { width: 1920, height: 1080, deviceScaleFactor: 1 }, portrait]) {
    await useScreen(page, screen);
    const [box, view] = [await boxOf(page, '#view'), await page.evaluate(() => window.ranger.game.world.view())];
    const scale = (box.width * screen.deviceScaleFactor) / view.width;
    assert.ok(Number.isInteger(scale) && box.width >= screen.width && box.height >= screen.height, JSON.stringify({ box, view }));
  }
});

test('deer cross neither river nor fence, ducks swim, and the herd goes in once the gate opens', async () => {
  const herd = (await all('deer')).slice(0, 5);
  let haveDucksSwum = false;
  for (let second = 0; second < 15; second++) {
    await play(60);
    for (const deer of (await all('deer')).filter(({ id }) => herd.some((member) => member.id === id))) {
      assert.ok(!isInField(deer) && toRiver(deer.x, deer.y) > -6 && deer.y > 290, JSON.stringify(deer));
    }
    haveDucksSwum ||= (await all('duck')).some(({ mode }) => mode === 'swim');
  }
  await tapGround(gate);
  await play(1200);
  assert.ok((await all('deer')).filter(isInField).length >= 3);
  assert.ok(haveDucksSwum);
});

test('the hero is drawn behind a nearer animal, and in front of a farther one', async () => {
  await start();
  const countJacket = async (offset) => {
    await page.evaluate((where) => void (window.moose = window.ranger.game.world.spawn('moose', where)), { x: camp.x, y: camp.y + offset });
    await page.settle();
    return page.evaluate(() => {
      const canvas = document.getElementById('view');
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 - 8, canvas.height / 2 - 14, 16, 14);
      window.ranger.game.world.remove(window.moose);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff3c45c4).length;
    });
  };
  const whole = await countJacket(60);
  assert.equal(await countJacket(-3), whole);
  assert.ok((await countJacket(6)) < whole / 2);
});

test('a tap names a deer, two arrows fell it, its herd bolts, and a wolf comes to eat', async () => {
  await start();
  const [{ id }] = await all('deer');
  await tapAnimal(await approach(id, 90));
  assert.match(await readText('card'), /^Deer is \w+/);
  await tap(page, '#bow');
  await tapAnimal(await animal(id));
  await play(4);
  assert.equal((await animal(id)).activity, 'flinch');
  await tapAnimal(await animal(id));
  assert.equal((await playUntil({ kind: 'killed', id }, 1)).by, 'player');
  await play(30);
  assert.ok((await all('deer')).filter(({ activity }) => activity === 'flee').length >= 2);
  await playUntil({ kind: 'ate', species: 'wolf', target: id }, 2400);
});

test('a wolf howls and bites, the game hears of it on that frame, and all of it makes sounds', async () => {
  await start();
  await page.evaluate(() => {
    window.voices = [];
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (original, voice, values) => window.voices.push(voice.type) && original.apply(voice, values),
    });
  });
  await tap(page, '#look');
  await approach((await all('wolf'))[0].id, 44);
  const bite = await playUntil({ kind: 'attacked', species: 'wolf', target: 'player' }, 600);
  const { clip } = await animal(bite.id);
  const { hero, bittenAt, tick } = await readState();
  assert.deepEqual({ clip, hearts: hero.hearts, bittenAt }, { clip: 'attack', hearts: 2, bittenAt: tick });
  assert.deepEqual(await page.evaluate(() => [...new Set(window.voices)].sort()), ['sawtooth', 'sine', 'triangle']);
});

let fox;

test('bait tames a fox, and a moose carries the hero', async () => {
  await start();
  await tap(page, '#ride');
  const moose = await approach((await all('moose'))[0].id, 80);
  await tapAnimal(moose);
  await walk({ x: 1, y: 0.6 }, 90);
  const [{ hero }, ridden] = [await readState(), await animal(moose.id)];
  assert.ok(ridden.x > moose.x + 30 && Math.abs(hero.x - ridden.x) < 2 && ridden.seed === moose.seed);

  await tap(page, '#bait');
  await tapGround({ x: camp.x - 50, y: camp.y + 50 });
  const { baits } = await readState();
  fox = await animal((await playUntil({ kind: 'ate', species: 'fox', target: baits[0].id }, 1800)).id);
  await play(120);
  await page.settle();
  assert.equal(await readText('card'), 'Fox is following you');
});

test('the field guide shows any species, seed and clip', async () => {
  await tap(page, '#guide');
  const show = async (id, value) => {
    await page.evaluate((field, text) => {
      Object.assign(document.getElementById(field), { value: text }).dispatchEvent(new Event('change'));
    }, id, value);
    return page.evaluate(() => {
      window.ranger.guide.draw(0.2);
      return document.querySelector('dialog canvas').toDataURL();
    });
  };
  const pictures = [await show('clip', 'move'), await show('species', 'deer'), await show('seed', '77'), await show('clip', 'attack')];
  await tap(page, 'dialog canvas');
  assert.equal(new Set([...pictures, await show('clip', 'attack')]).size, 5);
  await tap(page, '#close');
});

test('a save opens as it was, and after a patch it still has the tame fox', async () => {
  const readHash = () => page.evaluate(() => window.ranger.game.world.hash());
  await tap(page, '#save');
  await play(60);
  const hash = await readHash();
  await tap(page, '#load');
  await play(60);
  assert.equal(await readHash(), hash);

  const edit = (file, change, copy = file) => writeFileSync(`${folder}/starter/${copy}`, change(readFileSync(`${folder}/starter/${file}`, 'utf8')));
  edit('species/deer.yaml', (text) => text.replace('name: Deer', 'name: Elk'), 'species/elk.yaml');
  edit('species/fox.yaml', (text) => text.replace('name: Fox', 'name: <i>Fox</i>'));
  for (const biome of readdirSync(`${folder}/starter/biomes`)) edit(`biomes/${biome}`, (text) => text.replace(/.*species: house_cat.*\n/g, ''));
  edit('biomes/meadow.yaml', (text) => text.replace(/species: deer, weight: \d+/, 'species: elk, weight: 2}\n  - {species: deer, weight: 4'));
  rmSync(`${folder}/starter/species/house_cat.yaml`);
  faunakit('export', 'starter', '-o', 'pack.yaml');
  await start();
  await tap(page, '#load');
  assert.match(await readText('hint'), /^Loaded\..*house_cat/);
  assert.equal((await animal(fox.id)).seed, fox.seed);
  assert.equal(await readText('card'), '<i>Fox</i> is following you');
});
