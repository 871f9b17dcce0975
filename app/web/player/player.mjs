// Plays export.yaml. The address may give biome, seed, hour and season; with ticks, it opens paused at that tick.
import { frameHeight, frameWidth, loadPack } from './faunakit.mjs';

/** @typedef {import('../module/types.js').Pack} Pack */
/** @typedef {import('../module/types.js').World} World */
/** @typedef {import('../module/types.js').Season} Season */

const millisecondsPerTick = 1000 / 60;
/** A hidden tab does not catch up on more than this. */
const mostTicksPerFrame = 6;
const mostOpeningTicks = 60 * 60 * 60;
const settingNames = ['biome', 'seed', 'hour', 'season'];

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const form = /** @type {HTMLFormElement} */ (document.querySelector('form'));
const playButton = /** @type {HTMLButtonElement} */ (document.querySelector('button'));
const status = /** @type {HTMLElement} */ (document.querySelector('#status'));

/** Scales the canvas by whole device pixels. */
function fitCanvas() {
  const room = Math.min(document.documentElement.clientWidth / frameWidth, Math.max(innerHeight - 130, frameHeight) / frameHeight);
  const zoom = Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio;
  canvas.style.width = `${frameWidth * zoom}px`;
  canvas.style.height = `${frameHeight * zoom}px`;
}

/** @param {unknown} error */
function showError(error) {
  status.textContent = error instanceof Error ? error.message : String(error);
}

class Player {
  #pack;
  /** @type {World | undefined} */
  #world;
  #tick = 0;
  #focus = { x: 0, y: 0 };
  #request = 0;

  /** @param {Pack} pack */
  constructor(pack) {
    this.#pack = pack;
  }

  /**
   * Starts the world that the form describes.
   * @param {number} ticks
   */
  restart(ticks) {
    const world = this.#pack.createWorld({
      biome: form.biome.value,
      seed: Number(form.seed.value),
      hour: Number(form.hour.value),
      season: /** @type {Season} */ (form.season.value),
    });
    this.#world?.dispose();
    this.#world = world;
    this.#focus = { x: 0, y: 0 };
    this.#tick = 0;
    this.#advance(ticks);
  }

  /** @returns {boolean} */
  get playing() {
    return this.#request !== 0;
  }

  /** @param {boolean} playing */
  set playing(playing) {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    playButton.textContent = playing ? 'Pause' : 'Play';
    status.textContent = playing ? 'Drag to look around.' : `Tick ${this.#tick}, hash ${this.#world?.hash()}`;
    let clock = performance.now();
    /** @param {number} now */
    const frame = (now) => {
      const ticks = Math.max(0, Math.round((now - clock) / millisecondsPerTick));
      clock += ticks * millisecondsPerTick;
      this.#advance(Math.min(ticks, mostTicksPerFrame));
      this.#request = requestAnimationFrame(frame);
    };
    if (playing) this.#request = requestAnimationFrame(frame);
  }

  /**
   * Drags the land by a distance in frame pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.#focus = { x: this.#focus.x - right, y: this.#focus.y - 2 * down };
    this.#world?.focus(this.#focus.x, this.#focus.y);
    if (!this.playing) this.#advance(0);
  }

  /** @param {number} ticks */
  #advance(ticks) {
    this.#world?.step(ticks);
    this.#tick += ticks;
    this.#world?.draw(context);
  }
}

/** @param {Player} player */
function listen(player) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', () => {
    if (!form.reportValidity()) return;
    player.restart(0);
    player.playing = true;
    history.replaceState(null, '', `?${new URLSearchParams(settingNames.map((name) => [name, form[name].value]))}`);
  });
  playButton.addEventListener('click', () => (player.playing = !player.playing));

  /** @type {PointerEvent | undefined} */
  let last;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  });
  canvas.addEventListener('lostpointercapture', () => (last = undefined));
  canvas.addEventListener('pointermove', (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const zoom = canvas.clientWidth / frameWidth;
    player.pan((event.clientX - last.clientX) / zoom, (event.clientY - last.clientY) / zoom);
    last = event;
  });
}

async function start() {
  const response = await fetch('export.yaml');
  if (!response.ok) throw new Error(`Cannot load export.yaml: ${response.status}`);
  const pack = await loadPack(await response.text());
  form.biome.append(...pack.biomes.map((biome) => new Option(biome.name, biome.id)));
  if (pack.biomes.length > 1) form.biome.append(new Option('All, by climate', pack.biomes.map((biome) => biome.id).join()));

  form.biome.value = pack.firstBiome;
  const query = new URLSearchParams(location.search);
  for (const name of settingNames) form[name].value = query.get(name) ?? form[name].value;
  const player = new Player(pack);
  listen(player);
  player.restart(Math.min(Number(query.get('ticks')), mostOpeningTicks));
  player.playing = !query.has('ticks');
}

addEventListener('resize', fitCanvas);
fitCanvas();
start().catch(showError);
