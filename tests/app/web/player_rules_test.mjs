// The parts of the player that need no browser: addresses, the camera's limits, and the words for activities.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeActivity } from '../../../app/web/player/activities.mjs';
import { formatAddress, readAddress } from '../../../app/web/player/address.mjs';
import { Camera } from '../../../app/web/player/camera.mjs';
import { Land } from '../../../app/web/player/land.mjs';
import { middleOf, tileOf } from './support/game_pack.mjs';

const pack = {
  biomes: [{ id: 'forest', name: 'Old wood' }, { id: 'meadow', name: 'Meadow' }, { id: 'snow', name: 'Snow' }],
  maps: [{ id: 'lagoon', name: 'Lagoon' }],
  firstBiome: 'meadow',
};
const usual = { biome: 'meadow', map: undefined, seed: 1, hour: 12, season: 'summer' };

test('an address is read as it was meant', () => {
  const meanings = {
    'biome=Snow': { biome: 'snow' },
    'Biome=old+wood': { biome: 'forest' },
    'biome=meadow,forest': { biome: 'meadow,forest' },
    'biome=forest%2C+meadow,': { biome: 'forest,meadow' },
    'biome=all': { biome: 'forest,meadow,snow' },
    'hour=&seed=&biome=&season=+&map=': {},
    'hour=6:30&season=Fall': { hour: 6.5, season: 'autumn' },
    'hour=0&seed=0&from=a+friend': { hour: 0, seed: 0 },
    'hour=18,5': { hour: 18.5 },
    'map=LAGOON': { map: 'lagoon', biome: undefined },
    'map=lagoon&biome=snow': { map: 'lagoon', biome: 'snow' },
  };
  for (const [query, meaning] of Object.entries(meanings)) {
    const { settings, complaints } = readAddress(`?${query}`, pack);
    assert.deepEqual({ settings, complaints }, { settings: { ...usual, ...meaning }, complaints: [] }, query);
  }
});

test('what cannot be played is left out, with what is allowed', () => {
  const cases = [
    ['biome=moon,snow', { biome: 'snow' }, /“moon”.*forest, meadow or snow/],
    ['map=moon', {}, /“moon”.*lagoon/],
    ['map=lagoon&biome=snow,forest', { map: 'lagoon', biome: 'snow' }, /“forest”.*only one/],
    ['seed=1.5', {}, /whole number from 0 to 4294967295/],
    ['hour=25', {}, /0 to 24/],
    ['season=wet', {}, /spring, summer, autumn or winter/],
    ['ticks=soon', {}, /whole number/],
    ['x=1e30', {}, /“1e30”/],
    ['zoom=0', {}, /0.1 to 100/],
  ];
  for (const [query, kept, complaint] of cases) {
    const { settings, viewpoint, complaints } = readAddress(`?${query}`, pack);
    assert.deepEqual(settings, { ...usual, ...kept }, query);
    assert.deepEqual(Object.values(viewpoint).filter((value) => value !== undefined), [], query);
    assert.match(complaints.join(), complaint);
  }
});

test('a written address reads back the same', () => {
  const settings = { biome: 'snow,forest', map: undefined, seed: 4294967295, hour: 21.1, season: 'winter' };
  const viewpoint = { x: -1200, y: 35, zoom: 2.67, paused: true, ticks: undefined };
  assert.deepEqual(readAddress(formatAddress(settings, viewpoint), pack), { settings, viewpoint, complaints: [] });
});

test('the camera stays over any map, and can bring each of its corners into view', () => {
  const views = [{ width: 195, height: 422 }, { width: 422, height: 195 }, { width: 64, height: 139 }];
  const maps = ['isometric', 'top_down'].flatMap((projection) => [[34, 34], [100, 6], [2, 3]].map(([width, height]) => ({ projection, width, height, tileSize: 24 })));
  for (const view of views) {
    for (const map of maps) {
      const land = new Land(map);
      for (const [column, row] of [[0, 0], [map.width - 1, 0], [0, map.height - 1], [map.width - 1, map.height - 1]]) {
        const what = JSON.stringify({ view, map, column, row });
        const corner = middleOf(map, column, row);
        const { x, y } = new Camera(land, { view }, corner).position;
        assert.ok(Math.abs(corner.x - x) < view.width / 2 && Math.abs(corner.y - y) / land.groundPerRow < view.height / 2, what);

        const under = tileOf(map, land.confine({ x: (corner.x - land.middle.x) * 1000, y: (corner.y - land.middle.y) * 1000 }, view));
        assert.ok(under.column >= 0 && under.column < map.width && under.row >= 0 && under.row < map.height, what);
      }
    }
  }
});

test('a glide goes as far at any frame rate, and stops', () => {
  const [slow, quick] = [20, 120].map((framesPerSecond) => {
    const camera = new Camera(new Land(), { view: { width: 320, height: 180 } }, {});
    camera.glide({ x: -1000, y: 0 });
    for (let frame = 0; frame < 3 * framesPerSecond; frame++) camera.advance(1 / framesPerSecond);
    const rest = camera.position;
    camera.advance(60);
    assert.deepEqual(camera.position, rest);
    return rest.x;
  });
  assert.ok(slow > 100 && Math.abs(slow - quick) <= 1, `${slow} and ${quick}`);
});

test('an activity is told in plain words, even one from a later runtime', () => {
  const standing = { clip: 'idle', mode: 'walk', moving: false };
  assert.equal(describeActivity({ ...standing, activity: 'drink' }), 'Having a drink');
  assert.equal(describeActivity({ ...standing, activity: 'drink', moving: true }), 'Going for a drink');
  assert.equal(describeActivity({ ...standing, activity: 'chase' }, 'Hare'), 'Chasing the hare');
  assert.equal(describeActivity({ ...standing, activity: 'den', clip: 'sleep' }), 'Fast asleep');
  assert.equal(describeActivity({ ...standing, activity: 'spawning_upstream', mode: 'swim' }), 'Swimming along');
});

test('a site opens where its author chose, unless the link says otherwise', () => {
  const farm = { biomes: [{ id: 'lea', name: 'Lea' }], maps: [{ id: 'yard', name: 'Yard' }], firstBiome: 'lea' };
  const opened = (search) => readAddress(search, farm, 'biome=&map=yard&seed=5&hour=23&season=winter').settings;
  assert.deepEqual(opened(''), { biome: undefined, map: 'yard', seed: 5, hour: 23, season: 'winter' });
  assert.deepEqual(opened('?hour=3'), { biome: undefined, map: 'yard', seed: 5, hour: 3, season: 'winter' });
  assert.deepEqual(opened('?biome=lea'), { biome: 'lea', map: undefined, seed: 5, hour: 23, season: 'winter' });
});
