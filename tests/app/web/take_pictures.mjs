// Usage: take_pictures.mjs BUILD FOLDER. Saves the screenshots of web pages from which docs/pictures/redraw makes the manual's pictures.
import { symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gate } from '../../../app/ranger/map.mjs';
import { launchChromium } from './support/chromium.mjs';
import { portrait, tap, touch, useScreen } from './support/phone.mjs';
import { serve } from './support/server.mjs';
import { tutorialCode } from './support/tutorial.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const [build, output] = process.argv.slice(2).map((path) => resolve(path));
const { folder, faunakit, remove } = makeWorkspace(build);
const browser = await launchChromium();
const page = await browser.newPage();

async function saveScreen(name) {
  await page.settle();
  const { data } = await page.send('Page.captureScreenshot');
  writeFileSync(`${output}/${name}.png`, Buffer.from(data, 'base64'));
}

/** Opens a page that is served from some folders, for as long as `use` takes. */
async function withSite(folders, query, screen, use) {
  const server = await serve(folders);
  await useScreen(page, { ...screen, deviceScaleFactor: 1 });
  await page.open(`${server.url}/${query}`);
  await use();
  server.stop();
}

/** The hero opens the gate, and the deer go in to the hay. */
async function filmRanger() {
  const play = (ticks) => page.evaluate((count) => void Array.from({ length: count }, () => window.ranger.advance()), ticks);
  await page.evaluate(async () => void (window.ranger = await import('./main.mjs')));
  await play(120);
  for (let frame = 0; frame < 80; frame++) {
    if (frame === 8) {
      const corner = await page.evaluate(async () => (await import('./draw.mjs')).aimCamera(window.ranger.game));
      await touch(page, { x: 2 * (gate.x - corner.x), y: 2 * (gate.y - corner.y) });
    }
    await play(6);
    await saveScreen(`ranger_${String(frame).padStart(2, '0')}`);
  }
}

async function tourPlayer() {
  await page.until(() => document.querySelector('#cover').hidden);
  await tap(page, '#open-guide');
  await page.until(() => document.querySelector('#guide canvas').width > 1);
  await new Promise((done) => setTimeout(done, 2000));
  await saveScreen('player_2');
  await page.evaluate(() => document.querySelector('#guide [value=deer]').click());
  await tap(page, '#species-find');
  await new Promise((done) => setTimeout(done, 2000));
  await saveScreen('player_1');
  await tap(page, '#open-settings');
  await saveScreen('player_3');
}

faunakit('export', 'pack', '-o', 'pack.yaml');
faunakit('web', 'pack', '-o', 'site');
symlinkSync(`${build}/web`, `${folder}/faunakit`);
await withSite([fileURLToPath(new URL('../../../app/ranger', import.meta.url)), folder], '?manual', { width: 390, height: 720 }, filmRanger);
await withSite([`${folder}/site`], '?seed=7', portrait, tourPlayer);

writeFileSync(`${folder}/index.html`, tutorialCode('html'));
writeFileSync(`${folder}/main.js`, tutorialCode('js').replace("'faunakit'", "'./faunakit/faunakit.mjs'"));
await withSite([folder], '', { width: 980, height: 600 }, async () => {
  await page.until(() => document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[3] > 0);
  await saveScreen('game_tutorial');
});

await browser.close();
remove();
