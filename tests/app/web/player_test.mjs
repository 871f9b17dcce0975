// Usage: player_test.mjs BUILD. The site that `faunakit web` writes, on a phone-sized screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './support/chromium.mjs';
import { boxOf, countMisplacedPixels, landscape, portrait, tap, touch, useScreen } from './support/phone.mjs';
import { serve } from './support/server.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const { folder, faunakit, remove } = makeWorkspace(process.argv[2]);
faunakit('web', 'pack', '-o', 'site');
const { loadPack } = await import(pathToFileURL(`${folder}/site/faunakit.mjs`));
const pack = await loadPack(readFileSync(`${folder}/site/export.yaml`));
const server = await serve([folder]);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.stop();
  remove();
});
const page = await browser.newPage();

async function visit(query, site = `${server.url}/site/`) {
  await useScreen(page, portrait);
  await page.open(`${site}?${query}`);
  const status = await page.text('#status');
  await page.settle();
  return status;
}

/** What the site's own runtime gives without the player. */
function expectedStatus(settings, ticks) {
  const world = pack.createWorld(settings);
  world.step(ticks);
  return `Tick ${ticks}, hash ${world.hash()}`;
}

function readCanvas(...rectangle) {
  return page.evaluate((...area) => {
    const { data } = document.querySelector('canvas').getContext('2d').getImageData(...area);
    return [...new Uint32Array(data.buffer)];
  }, ...rectangle);
}

function choose(name, value) {
  return page.evaluate((field, text) => {
    document.forms[0][field].value = text;
    document.forms[0][field].dispatchEvent(new Event('change', { bubbles: true }));
  }, name, value);
}

const readAddress = () => page.evaluate(() => location.href);
const readSettings = async () => Object.fromEntries(new URL(await readAddress()).searchParams);

test('it shows the frame that the command line gives', async () => {
  const { hash } = JSON.parse(faunakit(...'scene pack forest --seed 7 --hour 21.1 --season winter --ticks 600 --json'.split(' ')));
  assert.equal(await visit('biome=forest&seed=7&hour=21.1&season=winter&ticks=600'), `Tick 600, hash ${hash}`);
});

test('it scales by whole device pixels, and every control stays on the screen', async () => {
  await visit('ticks=0');
  const unevenDensity = { width: 412, height: 915, deviceScaleFactor: 2.625 };
  for (const [screen, scale] of [[portrait, 3], [landscape, 6], [unevenDensity, 3]]) {
    await useScreen(page, screen);
    assert.equal(await countMisplacedPixels(page, scale), 0, JSON.stringify(screen));
    for (const selector of ['canvas', '[name=biome]', '#share', '#status']) {
      const box = await boxOf(page, selector);
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= screen.width && box.bottom <= screen.height, selector);
    }
  }
});

test('Zoom steps through whole scales, and comes back', async () => {
  await visit('ticks=0');
  for (const scale of [6, 9, 3]) {
    await tap(page, '#zoom');
    assert.equal(await countMisplacedPixels(page, scale), 0);
  }
});

test('the land follows a finger', async () => {
  await visit('ticks=0');
  for (const [screen, cssScale] of [[portrait, 1], [landscape, 2]]) {
    await useScreen(page, screen);
    const { x, y } = await boxOf(page, 'canvas');
    const before = await readCanvas(100, 50, 120, 80);
    await touch(page, ...[0, 1, 2, 3, 4].map((step) => ({ x: x + 100 + step * 10 * cssScale, y: y + 80 - step * 6 * cssScale })));
    assert.notDeepEqual(await readCanvas(100, 50, 120, 80), before);
    assert.deepEqual(await readCanvas(100 + 40, 50 - 24, 120, 80), before);
  }
});

test('it plays until it is paused', async () => {
  await visit('ticks=0');
  await tap(page, '#play');
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await tap(page, '#play');
  const status = await page.text('#status');
  const ticks = Number(status.match(/^Tick (\d+)/)[1]);
  assert.ok(ticks > 0);
  assert.equal(status, expectedStatus({}, ticks));
});

test('the address keeps the settings', async () => {
  await visit('ticks=0');
  await choose('biome', 'marsh');
  await choose('season', 'autumn');
  await tap(page, '[name=hour]', 0.99);
  await tap(page, '#shuffle');
  const seed = await page.evaluate(() => document.forms[0].seed.value);
  await choose('seed', '-1');
  const settings = await readSettings();
  assert.deepEqual(settings, { biome: 'marsh', seed, hour: '24', season: 'autumn' });

  const status = await visit(new URLSearchParams({ ...settings, ticks: 5 }));
  assert.equal(status, expectedStatus({ ...settings, seed: Number(seed), hour: 24 }, 5));
  assert.deepEqual(await page.evaluate(() => Object.fromEntries(new FormData(document.forms[0]))), settings);
});

test('a link with bad settings plays, and says what it ignored', async () => {
  assert.equal(await visit('biome=moon&seed=1.5&hour=25&season=winter&ticks=soon'), 'Drag to look around.');
  assert.match(await page.text('#notice'), /biome, seed, hour, ticks/);
  assert.deepEqual(await readSettings(), { biome: 'meadow', seed: '1', hour: '12', season: 'winter' });
});

test('Share uses the share sheet, or else the clipboard, or else shows the link', async () => {
  await visit('seed=9&ticks=0');
  await browser.send('Browser.grantPermissions', { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
  const address = await readAddress();

  await page.evaluate(() => void (navigator.share = async ({ url }) => (globalThis.shared = url)));
  await tap(page, '#share');
  assert.equal(await page.until(() => globalThis.shared), address);

  await page.evaluate(() => void (navigator.share = undefined));
  await tap(page, '#share');
  assert.equal(await page.text('#notice'), 'Link copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);

  await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await tap(page, '#share');
  assert.equal(await page.text('#notice'), address);
});

test('one visit is enough to play with the server stopped', async (context) => {
  const fresh = await serve([folder], { 'Cache-Control': 'no-store' });
  context.after(fresh.stop);
  await visit('ticks=0', `${fresh.url}/site/index.html`);
  assert.equal(await page.text('#offline'), 'Works offline.');
  fresh.stop();

  assert.equal(await visit('biome=coast&ticks=60', `${fresh.url}/site/`), expectedStatus({ biome: 'coast' }, 60));
  assert.equal(await countMisplacedPixels(page, 3), 0);
});

test('a new export shows at once and is kept, with its names as text', async (context) => {
  const caching = await serve([folder], { 'Cache-Control': 'max-age=3600' });
  context.after(caching.stop);
  const readName = async () => {
    await visit('biome=meadow&ticks=0', `${caching.url}/site/`);
    await page.text('#offline');
    return page.text('option:checked');
  };
  assert.equal(await readName(), 'Meadow');

  const name = '<b>Lea</b> & brook';
  faunakit('set', 'pack', 'biomes/meadow', 'name', name);
  faunakit('web', 'pack', '-o', 'site');
  assert.equal(await readName(), name);
  caching.stop();
  assert.equal(await readName(), name);
});
