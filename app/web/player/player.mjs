// Plays export.yaml. The address may give biome, seed, hour and season; with ticks, it opens paused at that tick.
import { loadPack } from './faunakit.mjs';
import { showNotice } from './notice.mjs';
import { keepForOffline } from './offline.mjs';
import { watchPanning } from './panning.mjs';
import { Playback } from './playback.mjs';
import { keepScaled } from './scaling.mjs';
import { readAddress, writeAddress } from './settings.mjs';
import { editSettings, offerBiomes } from './settings_form.mjs';
import { shareAddress } from './sharing.mjs';

const stage = /** @type {HTMLElement} */ (document.querySelector('#stage'));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const playButton = /** @type {HTMLButtonElement} */ (document.querySelector('#play'));
const zoomButton = /** @type {HTMLButtonElement} */ (document.querySelector('#zoom'));
const shareButton = /** @type {HTMLButtonElement} */ (document.querySelector('#share'));
const status = /** @type {HTMLElement} */ (document.querySelector('#status'));
const offlineStatus = /** @type {HTMLElement} */ (document.querySelector('#offline'));

/** @param {unknown} error */
function showError(error) {
  status.textContent = error instanceof Error ? error.message : String(error);
}

/** @param {Playback} playback */
function showState(playback) {
  playButton.textContent = playback.playing ? 'Pause' : 'Play';
  status.textContent = playback.playing ? 'Drag to look around.' : `Tick ${playback.tick}, hash ${playback.hash}`;
}

/** @returns {Promise<import('../module/types.js').Pack>} */
async function fetchPack() {
  const response = await fetch('export.yaml', { cache: 'no-cache' });
  if (!response.ok) throw new Error(`Cannot load export.yaml: ${response.status}`);
  return loadPack(await response.text());
}

/**
 * @param {Playback} playback
 * @param {import('./settings.mjs').Settings} settings
 * @param {number} [ticks] At which to pause.
 */
function begin(playback, settings, ticks) {
  playback.restart(settings, ticks ?? 0);
  playback.playing = ticks === undefined;
  writeAddress(settings, ticks);
  showState(playback);
}

async function start() {
  const pack = await fetchPack();
  const playback = new Playback(pack, canvas);
  const { settings, ticks, ignored } = readAddress(offerBiomes(pack.biomes), pack.firstBiome);
  if (ignored.length > 0) showNotice(`Ignored what the link gave for: ${ignored.join(', ')}.`, 8);

  editSettings(settings, (changed) => begin(playback, changed));
  watchPanning(canvas, stage, (right, down) => {
    playback.pan(right, down);
    if (!playback.playing) showState(playback);
  });
  playButton.addEventListener('click', () => {
    playback.playing = !playback.playing;
    showState(playback);
  });
  shareButton.addEventListener('click', shareAddress);
  begin(playback, settings, ticks);

  const kept = await keepForOffline().catch(() => false);
  offlineStatus.textContent = kept ? 'Works offline.' : 'Online only.';
}

addEventListener('error', (event) => showError(event.error ?? event.message));
keepScaled(canvas, stage, zoomButton);
start().catch(showError);
