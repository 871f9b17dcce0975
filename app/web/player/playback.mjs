// Runs one world at a time, and draws it as the camera sees it.
import { Camera } from './camera.mjs';
import { contextOf } from './elements.mjs';
import { Land } from './land.mjs';

/** @typedef {import('../module/types.js').Animal} Animal */
/** @typedef {import('../module/types.js').Pack} Pack */
/** @typedef {import('../module/types.js').World} World */
/** @typedef {import('./address.mjs').Settings} Settings */
/** @typedef {import('./address.mjs').Viewpoint} Viewpoint */

const ticksPerSecond = 60;
/** A slow device, or a tab that was hidden, does not catch up on more than this. */
const maxTicksPerFrame = 6;

/**
 * Plays a link's ticks in the runtime's default 320 x 180 view, which is what `faunakit scene` does.
 * @param {Pack} pack
 * @param {Settings} settings
 * @param {number} ticks
 * @returns {Promise<World>}
 */
export async function playTo(pack, settings, ticks) {
  const ticksBetweenRests = 2000;
  const world = pack.createWorld(settings);
  for (let left = ticks; left > 0; left -= ticksBetweenRests) {
    world.step(Math.min(left, ticksBetweenRests));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return world;
}

export class Playback {
  #pack;
  #screen;
  #context;
  /** The part of a tick that the clock is ahead of the world. */
  #ticksOwed = 0;
  /** The camera and view that the canvas shows; empty if the world has changed since. */
  #drawn = '';
  /** @type {number | undefined} The id of the animal that the camera follows. */
  followedId;

  /**
   * @param {Pack} pack
   * @param {import('./screen.mjs').Screen} screen
   * @param {HTMLCanvasElement} canvas
   * @param {{ settings: Settings, viewpoint: Viewpoint, world?: World }} start It makes a world unless it is given one.
   */
  constructor(pack, screen, canvas, { settings, viewpoint, world }) {
    this.#pack = pack;
    this.#screen = screen;
    this.#context = contextOf(canvas);
    this.settings = settings;
    this.isPaused = viewpoint.paused ?? false;
    this.camera = this.#makeCamera(viewpoint);
    this.world = world ?? this.#makeWorld();
    // A visitor only watches. As the world's player, they would scare off whatever they looked at.
    this.world.player(null);
  }

  /** @returns {Viewpoint} Without whatever is at its default. */
  get viewpoint() {
    return { ...(this.camera.isAtMiddle ? {} : this.camera.position), zoom: this.#screen.chosenZoom, paused: this.isPaused };
  }

  /** @returns {Animal | undefined} */
  get followed() {
    return this.world.animal(this.followedId);
  }

  /**
   * Changes the light at once, and keeps the animals.
   * @param {number} hour
   */
  showHour(hour) {
    this.settings = { ...this.settings, hour };
    this.world.time(hour, this.settings.season);
    this.#drawn = '';
  }

  /**
   * Plays other settings. The camera stays where it is, unless the land itself is another.
   * @param {Settings} settings
   */
  change(settings) {
    const before = this.settings;
    const isSamePlace = settings.biome === before.biome && settings.map === before.map;
    this.settings = settings;
    // A new world has the animals of its hour at once, but it would lose the one that is being followed.
    if (isSamePlace && settings.seed === before.seed && this.followed) {
      this.showHour(settings.hour);
      return;
    }
    const isSameLand = isSamePlace && (settings.map !== undefined || settings.seed === before.seed);
    if (!isSameLand) this.camera = this.#makeCamera({});
    const world = this.#makeWorld();
    this.world.dispose();
    this.world = world;
    this.world.player(null);
    this.followedId = undefined;
    this.#drawn = '';
  }

  /**
   * Moves the world and the camera on, and draws them if anything has changed.
   * @param {number} seconds Since the last frame.
   */
  advance(seconds) {
    if (!this.isPaused) this.#step(seconds);
    const { followed } = this;
    if (followed) this.camera.approach(followed, seconds);
    else this.camera.advance(seconds);
    this.#draw();
  }

  /** @param {number} seconds */
  #step(seconds) {
    this.#ticksOwed = Math.min(this.#ticksOwed + seconds * ticksPerSecond, maxTicksPerFrame);
    const ticks = Math.round(this.#ticksOwed);
    if (ticks <= 0) return;
    this.#ticksOwed -= ticks;
    this.world.step(ticks);
    this.#drawn = '';
  }

  #draw() {
    const { x, y } = this.camera.position;
    const { width, height } = this.#screen.view;
    const shown = [x, y, width, height].join();
    if (shown === this.#drawn) return;
    this.#drawn = shown;

    const view = this.world.view();
    if (view.width !== width || view.height !== height) this.world.resize(width, height);
    const { canvas } = this.#context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // Moving the camera stocks the land that it comes to, even while the world is paused.
    this.world.camera(x, y);
    this.world.draw(this.#context);
  }

  /**
   * @param {Viewpoint} start
   * @returns {Camera}
   */
  #makeCamera(start) {
    const { map } = this.settings;
    return new Camera(new Land(map === undefined ? undefined : this.#pack.mapShape(map)), this.#screen, start);
  }

  /** @returns {World} */
  #makeWorld() {
    return this.#pack.createWorld({ ...this.settings, view: this.#screen.view });
  }
}
