// Plays export.yaml as the address asks: it loads the pack, connects the page's parts, and runs their frames.
import { formatAddress, readAddress, writeAddress } from './address.mjs';
import { AnimalCard } from './animal_card.mjs';
import { describeSettings } from './captions.mjs';
import { checkStyleSheet, downloadPack } from './download.mjs';
import { find, setText } from './elements.mjs';
import { showFailure } from './failure.mjs';
import { FieldGuide } from './field_guide.mjs';
import { addIcons } from './icons.mjs';
import { findNearest, letVisitorLook } from './looking.mjs';
import { showNotice } from './notice.mjs';
import { keepForOffline } from './offline.mjs';
import { offerPause } from './play_button.mjs';
import { Playback, playTo } from './playback.mjs';
import { Screen } from './screen.mjs';
import { offerSettings } from './settings_form.mjs';
import { shareLink } from './sharing.mjs';
import { SpeciesPage } from './species_page.mjs';

/** @typedef {import('../module/types.js').Pack} Pack */

const player = find('#player', HTMLElement);
const stage = find('#stage', HTMLElement);
const status = find('#status', HTMLElement);

/**
 * Calls back now, and then before each frame of the display until a call fails.
 * @param {(seconds: number) => void} advance It is given the time since the last frame.
 */
function runFrames(advance) {
  let before = performance.now();
  /** @param {number} now */
  const frame = (now) => {
    try {
      advance(Math.max(0, now - before) / 1000);
      before = now;
      requestAnimationFrame(frame);
    } catch (error) {
      showFailure(error);
    }
  };
  advance(0);
  requestAnimationFrame(frame);
}

/**
 * Keeps the caption and the address true to the playback. A link's ticks and their hash last only until the
 * visitor changes something, since after that they no longer tell what is on the screen.
 * @param {Pack} pack
 * @param {Playback} playback
 * @param {{ ticks: number, hash: string }} [opening]
 * @returns {() => string} Updates them both, and gives the address from its question mark.
 */
function trackAddress(pack, playback, opening) {
  const firstSearch = formatAddress(playback.settings, playback.viewpoint);
  return () => {
    const { settings, viewpoint } = playback;
    let search = formatAddress(settings, viewpoint);
    if (search !== firstSearch) opening = undefined;
    if (opening) search = formatAddress(settings, { ...viewpoint, paused: false, ticks: opening.ticks });
    setText(status, opening ? `Tick ${opening.ticks}, hash ${opening.hash}` : describeSettings(pack, settings));
    writeAddress(search);
    return search;
  };
}

/** @param {Pack} pack */
async function play(pack) {
  const start = document.querySelector('meta[name=faunakit-start]')?.getAttribute('content') ?? '';
  const { settings, viewpoint, complaints } = readAddress(location.search, pack, start);
  const { ticks } = viewpoint;
  const world = ticks === undefined ? undefined : await playTo(pack, settings, ticks);
  const opening = world && { ticks: ticks ?? 0, hash: world.hash() };

  player.hidden = false;
  const canvas = find('#stage > canvas', HTMLCanvasElement);
  const screen = new Screen(stage, canvas, viewpoint.zoom);
  const playback = new Playback(pack, screen, canvas, { settings, viewpoint: opening ? { ...viewpoint, paused: true } : viewpoint, world });
  const updateAddress = trackAddress(pack, playback, opening);
  const speciesPage = new SpeciesPage(pack, {
    isAbout: (species) => findNearest(playback, species) !== undefined,
    follow: (species) => (playback.followedId = findNearest(playback, species)),
  });
  const guide = new FieldGuide(pack, (species) => speciesPage.open(species));
  const card = new AnimalCard(pack, playback, screen, ({ species, seed }) => speciesPage.open(species, seed));

  letVisitorLook(stage, screen, playback);
  offerSettings(pack, playback);
  offerPause(playback);
  find('#share', HTMLButtonElement).addEventListener('click', () => shareLink(new URL(updateAddress(), location.href).href));
  runFrames((seconds) => {
    screen.fit();
    playback.advance(seconds);
    card.update();
    guide.advance(seconds);
    speciesPage.advance(seconds);
    updateAddress();
  });

  if (complaints.length > 0) showNotice(complaints.join('\n'));
  else if (!playback.isPaused) showNotice('Tap an animal to meet it. Drag to explore.', { seconds: 5 });
}

async function start() {
  checkStyleSheet(player);
  const { pack, exported } = await downloadPack();
  document.title = pack.name || 'Faunakit';
  setText(find('#pack-name', HTMLElement), document.title);
  addIcons();
  await play(pack);
  find('#cover', HTMLElement).hidden = true;
  keepForOffline(exported);
}

start().catch(showFailure);
