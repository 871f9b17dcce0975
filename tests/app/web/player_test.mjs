// Usage: player_test.mjs BUILD. The site that `faunakit web` writes, served by nginx and played by touch.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './support/chromium.mjs';
import { startNginx } from './support/nginx.mjs';
import { boxOf, countMisplacedPixels, landscape, pinch, portrait, swipe, tap, touch, useScreen } from './support/phone.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const build = process.argv[2];
const { folder, faunakit, remove } = makeWorkspace(build);
const site = `${folder}/site`;
const packName = '<b>Lea</b> & brook';
const yardRows = JSON.stringify(Array(40).fill('g'.repeat(30)));
writeFileSync(`${folder}/pack/maps/yard.yaml`, `projection: top_down\ntile_size: 16\nterrain: {legend: {grass: g}, rows: ${yardRows}}\n`);
writeFileSync(`${folder}/pack/pack.yaml`, readFileSync(`${folder}/pack/pack.yaml`, 'utf8').replace(/^name: .*/m, `name: "${packName}"`));
faunakit('web', 'pack', '-o', 'site');

const { loadPack } = await import(pathToFileURL(`${build}/web/faunakit.mjs`));
const pack = await loadPack(readFileSync(`${site}/export.yaml`));
const nginx = await startNginx(site);
// With that cache, Chromium drops the touches that a test sends to any page that follows a pinch.
const browser = await launchChromium(['--disable-features=BackForwardCache']);
after(async () => {
  await Promise.all([browser.close(), nginx.stop()]);
  remove();
});
const page = await browser.newPage();

/** This phone has the frame of `portrait`, at the same zoom, with far fewer pixels to paint. */
const phone = { ...portrait, deviceScaleFactor: 1 };
const usualView = { width: 195, height: 422 };
const middle = { x: 195, y: 422 };
await useScreen(page, phone);

/** A reload may cut the question short, so it is asked again. */
function waitForPlay() {
  const wait = () => page.until(() => document.querySelector('#cover')?.hidden);
  return wait().catch(wait);
}

/** Opens an address, and waits until it plays. */
async function visit(query) {
  await page.open(`${nginx.url}/${query}`);
  await waitForPlay();
  await page.settle();
}

const drag = (right, down) => swipe(page, middle, { x: middle.x + right, y: middle.y + down }, 0.5);
const isShown = (selector) => page.evaluate((wanted) => document.querySelector(wanted).checkVisibility(), selector);
const readPicture = (selector) => page.evaluate((wanted) => document.querySelector(wanted).toDataURL(), selector);
const readView = () => page.evaluate(() => ({ width: document.querySelector('canvas').width, height: document.querySelector('canvas').height }));

/** The settings in the link that Share gives. */
async function readLink() {
  const link = await page.evaluate(() => new Promise((resolve) => {
    navigator.share = async ({ url }) => resolve(url);
    document.querySelector('#share').click();
  }));
  return Object.fromEntries(new URL(link).searchParams);
}

/** Checks that the canvas shows what the runtime draws of a world. */
async function assertShows(world) {
  const shown = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-1', data))));
  });
  assert.equal(shown, createHash('sha1').update(world.pixels()).digest('base64'));
}

function animalsInView(world) {
  const { width, height } = world.view();
  return world.animals().filter(({ screenX, screenY }) => screenX > 10 && screenX < width - 10 && screenY > 60 && screenY < height - 90);
}

/** Runs an action while one of the site's files has other bytes, or with none is missing. */
async function withFile(name, change, action) {
  const whole = readFileSync(`${site}/${name}`);
  const changed = change(whole);
  if (changed) writeFileSync(`${site}/${name}`, changed);
  else rmSync(`${site}/${name}`);
  // Browsers reuse an old file from their own cache without asking, even if it is damaged.
  if (changed) utimesSync(`${site}/${name}`, 1e9, 1e9);
  try {
    await action();
  } finally {
    writeFileSync(`${site}/${name}`, whole);
  }
}
const cutShort = (bytes) => bytes.subarray(0, bytes.length / 2);
const withoutLastLines = (bytes) => bytes.toString().split('\n').slice(0, -4).join('\n') + '\n';
const missing = () => undefined;

// This comes first, while the browser has no copy to fall back on.
test('a failure gets a plain message, and Try again mends it', async () => {
  const failures = [['gestures.js', missing, /did not arrive/], ['export.yaml', cutShort, /arrived damaged/], ['player.css', cutShort, /did not arrive/],
    ['export.yaml', withoutLastLines, /arrived damaged/]];
  for (const [name, damage, advice] of failures) {
    await withFile(name, damage, async () => {
      await page.send('Network.clearBrowserCache');
      await page.open(`${nginx.url}/?paused=1`);
      await page.until(() => !document.querySelector('#failure').hidden);
      assert.match(await page.text('#cover-message'), advice);
      assert.ok((await page.evaluate(() => document.body.innerText)).length < 200, name);
    });
  }
  await page.evaluate(() => document.querySelector('#retry').click());
  await waitForPlay();
  assert.equal(await page.text('#status'), 'Meadow · summer · 12:00');
  assert.equal(await page.text('#offline'), 'Works offline.');
});

test('it bears the pack’s name, as text, even for a reader that runs no scripts', async () => {
  assert.deepEqual([await page.evaluate(() => document.title), await page.text('#pack-name')], [packName, packName]);
  assert.equal((await (await fetch(nginx.url)).text()).match(/<title>(.*)<\/title>/)[1], '&lt;b>Lea&lt;/b> &amp; brook');
});

test('the world fills any screen by whole device pixels, under a few controls', async () => {
  const unevenDensity = { width: 416, height: 912, deviceScaleFactor: 2.625 };
  for (const [screen, scale] of [[portrait, 6], [{ ...landscape, deviceScaleFactor: 2 }, 4], [unevenDensity, 5]]) {
    await useScreen(page, screen);
    const boxes = [await boxOf(page, 'header'), await boxOf(page, 'nav')];
    for (const box of boxes) assert.ok(box.left >= 0 && box.top >= 0 && box.right <= screen.width && box.bottom <= screen.height);
    assert.ok(boxes.reduce((area, box) => area + box.width * box.height, 0) < 0.08 * screen.width * screen.height);

    const showControls = (isWanted) => document.querySelectorAll('header, footer').forEach((part) => (part.hidden = !isWanted));
    await page.evaluate(showControls, false);
    assert.equal(await countMisplacedPixels(page, scale), 0, JSON.stringify(screen));
    await page.evaluate(showControls, true);
  }
  await useScreen(page, phone);
});

test('a tap names an animal and says what it is doing, and the camera follows it until a drag', async () => {
  const world = pack.createWorld({ view: usualView });
  await assertShows(world);
  const [animal] = animalsInView(world).filter(({ id, mode, screenX, screenY }) => mode === 'walk' && world.pick(screenX, screenY - 6) === id);
  await touch(page, { x: animal.screenX * 2 + 1, y: (animal.screenY - 6) * 2 + 1 });
  assert.equal(await page.text('#card-name'), pack.species.find(({ id }) => id === animal.species).name);
  assert.match(await page.text('#card-activity'), /^[A-Z][a-z ]+$/);

  const isMarkerCentred = () => Math.abs(document.querySelector('#marker').getBoundingClientRect().x - innerWidth / 2) < 12;
  await page.until(isMarkerCentred);
  await pinch(page, { x: 100, y: 200 }, 60, 90);
  await page.until(isMarkerCentred);
  assert.ok(await isShown('#card'));
  await drag(40, 0);
  assert.ok(!(await isShown('#card')));
});

test('the field guide has every species, on the move, and finds one in the world', async () => {
  await tap(page, '#open-guide');
  const names = await page.evaluate(() => [...document.querySelectorAll('#guide li')].map((entry) => entry.textContent));
  assert.deepEqual(names.sort(), pack.species.map(({ name }) => name).sort());

  const deer = '#guide [value=deer]';
  await page.evaluate((wanted) => document.querySelector(wanted).scrollIntoView(), deer);
  await page.until((wanted) => document.querySelector(wanted).width > 1, `${deer} canvas`);
  await page.until((wanted, first) => document.querySelector(wanted).toDataURL() !== first, `${deer} canvas`, await readPicture(`${deer} canvas`));

  await tap(page, deer);
  assert.equal(await page.text('#species-name'), 'Deer');
  const walkingHeight = await page.evaluate(() => document.querySelector('#species-picture canvas').height);
  await tap(page, '#species [value=sleep]');
  await page.until((standing) => document.querySelector('#species-picture canvas').height < standing, walkingHeight);
  await tap(page, '#species-find');
  assert.equal(await page.text('#card-name'), 'Deer');
  assert.ok(!(await isShown('#guide')));
});

test('a link with ticks gives the command line’s hash, until the visitor changes something', async () => {
  const { hash } = JSON.parse(faunakit(...'scene pack forest --seed 7 --hour 21.1 --season winter --ticks 600 --json'.split(' ')));
  const settings = { biome: 'forest', seed: '7', hour: '21.1', season: 'winter' };
  await visit(`?${new URLSearchParams(settings)}&ticks=600`);
  assert.equal(await page.text('#status'), `Tick 600, hash ${hash}`);
  assert.deepEqual(await readLink(), { ...settings, ticks: '600' });

  await drag(40, -30);
  assert.deepEqual(await readLink(), { ...settings, x: '-20', y: '30', paused: '1' });
  assert.equal(await page.text('#status'), 'Forest · winter · 21:06');
});

test('a pinch and the wheel zoom about their point', async () => {
  const before = await readLink();
  // It is 50 of the frame's pixels right of the middle at a zoom of 2, and 25 at a zoom of 4.
  await pinch(page, { x: 294, y: 422 }, 60, 120);
  const pinched = await readLink();
  assert.equal(pinched.zoom, '4');
  assert.ok(Math.abs(pinched.x - before.x - 25) <= 1 && Math.abs(pinched.y - before.y) <= 1, JSON.stringify(pinched));
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await page.send('Input.dispatchMouseEvent', { type: 'mouseWheel', ...middle, deltaX: 0, deltaY: 120 });
  await page.settle();
  assert.deepEqual(await readView(), { width: 130, height: 282 });
});

test('a drag that ends on the move glides on', async () => {
  const start = Number((await readLink()).x);
  await swipe(page, middle, { x: middle.x - 60, y: middle.y }, 0);
  // The finger itself moved the land by 20.
  await page.until((past) => new URLSearchParams(location.search).get('x') > past, start + 80);

  await drag(30, 0);
  const { x } = await readLink();
  await page.settle();
  assert.equal((await readLink()).x, x, 'a finger stops it');
});

test('place, zoom and pause survive a change of season or hour, a reload and a shared link', async () => {
  const before = await readLink();
  await tap(page, '#open-settings');
  await tap(page, '[value=autumn]');
  await tap(page, '[name=hour]', 0.5);
  const link = await readLink();
  assert.deepEqual(link, { ...before, season: 'autumn', hour: '12' });
  const frame = await readPicture('canvas');

  const search = `?${new URLSearchParams(link)}`;
  await page.until((wanted) => location.search === wanted, search);
  await visit(search);
  assert.deepEqual(await readLink(), link);
  assert.ok((await readPicture('canvas')) === frame, 'the link gives the same frame');

  await tap(page, '#play');
  await page.until((paused) => document.querySelector('canvas').toDataURL() !== paused, frame);
  assert.equal((await readLink()).paused, undefined);
});

test('animals are there when the visitor pans while paused', async () => {
  await visit('?paused=1');
  const world = pack.createWorld({ view: usualView });
  const firstIds = new Set(world.animals().map(({ id }) => id));
  world.player(null);
  // Each drag reaches the camera in two halves.
  for (let x = 160; x <= 480; x += 160) {
    await swipe(page, { x: 350, y: 400 }, { x: 30, y: 400 }, 0.5);
    world.camera(x - 80, 0);
    world.camera(x, 0);
  }
  assert.ok(animalsInView(world).some(({ id }) => !firstIds.has(id)));
  await assertShows(world);
});

test('it plays maps of both projections, and the camera cannot leave them', async () => {
  await tap(page, '#open-settings');
  await page.evaluate(() => {
    document.forms[0].place.value = 'map:lagoon';
    document.forms[0].place.dispatchEvent(new Event('change'));
  });
  await page.settle();
  assert.equal((await readLink()).map, 'lagoon');
  await assertShows(pack.createWorld({ map: 'lagoon', view: usualView }));

  await visit('?map=Yard&x=99999&y=320&paused=1&season=wet');
  assert.match(await page.text('#notice p'), /“wet”.*spring, summer/);
  const { x } = await readLink();
  assert.ok(x > 240 && x < 480, x);
  // Top-down, the ground is not foreshortened.
  await drag(-100, 40);
  assert.deepEqual(await readLink(), { map: 'yard', seed: '1', hour: '12', season: 'summer', x, y: '300', paused: '1' });
});

test('with no share sheet, Share copies the link, or else shows it', async () => {
  await browser.send('Browser.grantPermissions', { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
  const link = `${nginx.url}/?${new URLSearchParams(await readLink())}`;
  await page.evaluate(() => void (navigator.share = undefined));
  await tap(page, '#share');
  await page.until(() => document.querySelector('#notice p').textContent === 'Link copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await tap(page, '#share');
  assert.equal(await page.text('#notice p'), `Copy this link:\n${link}`);
});

test('a site can open on a map at night', async () => {
  faunakit('web', 'pack', '--map', 'yard', '--hour', '23', '-o', 'site');
  await visit('?paused=1');
  assert.equal(await page.text('#status'), 'Yard · summer · 23:00');
  assert.throws(() => faunakit('web', 'pack', '--map', 'yurt', '-o', 'site'), /yurt/);
  faunakit('web', 'pack', '-o', 'site');
});

test('a new export shows at once, and only the player’s own files are kept', async () => {
  writeFileSync(`${site}/diary.html`, '<p>Dear diary</p>');
  await page.open(`${nginx.url}/diary.html`);
  writeFileSync(`${site}/export.yaml`, readFileSync(`${site}/export.yaml`, 'utf8').replace(/^name: .*/m, 'name: Second edition'));
  await visit('index.html?paused=1');
  assert.equal(await page.text('#pack-name'), 'Second edition');
  assert.equal(await page.text('#offline'), 'Works offline.');

  const kept = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url.split('/').pop());
  });
  assert.deepEqual(readdirSync(site).filter((name) => !kept.includes(name)).sort(), ['diary.html', 'faunakit_plain.wasm', 'player_files.json', 'player_licences.txt']);
  assert.equal(new Set(kept).size, kept.length);
});

test('the good copy plays when the site is damaged, stalls or is gone', async () => {
  const assertPlaysCopy = async () => {
    await visit('?paused=1');
    assert.equal(await page.text('#pack-name'), 'Second edition');
    assert.match(await page.text('#notice p'), /copy from your last visit/);
  };
  await withFile('export.yaml', cutShort, assertPlaysCopy);
  await withFile('camera.js', cutShort, assertPlaysCopy);
  nginx.freeze();
  await assertPlaysCopy();
  await nginx.stop();
  await assertPlaysCopy();
});
