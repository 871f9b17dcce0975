// What gestures do to the view: they move the camera, zoom, and choose an animal to follow.
import { isForWorld, watchGestures } from './gestures.mjs';

/** @typedef {import('../module/types.js').Point} Point */
/** @typedef {import('./playback.mjs').Playback} Playback */

/** How far a fingertip may miss an animal, in CSS pixels. */
const fingerSlack = 22;
/** The runtime's limit on that, in the frame's pixels. */
const maxSlack = 64;
/** Each step of the wheel changes the scale by about this factor, and by at least one. */
const zoomPerStep = 1.25;
/** A pinch must pass a whole scale by this much to leave it. Over a half, so that trembling fingers do not flicker. */
const pinchStickiness = 0.6;

/**
 * @param {Playback} playback
 * @param {string} species
 * @returns {number | undefined} The id of the nearest animal of that species; nothing if there is none about.
 */
export function findNearest(playback, species) {
  const everywhere = 1e6;
  const { x, y } = playback.camera.position;
  return playback.world.animalsNear(x, y, everywhere).find((animal) => animal.species === species)?.id;
}

/**
 * For a keyboard: follows each of the animals in view in turn.
 * @param {Playback} playback
 */
function followNext(playback) {
  const { width, height } = playback.world.view();
  const inView = playback.world.animals().filter(({ screenX, screenY }) => screenX >= 0 && screenX < width && screenY >= 0 && screenY < height);
  const ids = inView.map(({ id }) => id).sort((a, b) => a - b);
  playback.followedId = ids.find((id) => id > (playback.followedId ?? 0)) ?? ids[0];
}

/**
 * @param {HTMLElement} stage
 * @param {import('./screen.mjs').Screen} screen
 * @param {Playback} playback
 */
export function letVisitorLook(stage, screen, playback) {
  /** @type {number | undefined} The scale at which the present pinch began. */
  let scaleBeforePinch;

  /**
   * Keeps the ground under `point` where it is, unless an animal is being kept in the middle.
   * @param {number} scale
   * @param {Point} point
   */
  const zoomAbout = (scale, point) => {
    const before = screen.fromMiddle(point);
    screen.setScale(scale);
    const after = screen.fromMiddle(point);
    if (!playback.followed) playback.camera.drag({ x: after.x - before.x, y: after.y - before.y });
  };

  watchGestures(stage, {
    press() {
      scaleBeforePinch = undefined;
      playback.camera.glide();
    },
    tap(point) {
      const { x, y } = screen.toFrame(point);
      playback.followedId = playback.world.pick(x, y, Math.min(Math.ceil(fingerSlack / screen.zoom), maxSlack));
    },
    drag(distance) {
      // A pinch closes in on the followed animal. Any other drag lets it go.
      if (scaleBeforePinch !== undefined && playback.followed) return;
      playback.followedId = undefined;
      playback.camera.drag(screen.toFrame(distance));
    },
    fling(velocity) {
      playback.camera.glide(screen.toFrame(velocity));
    },
    beginPinch() {
      scaleBeforePinch = screen.scale;
    },
    pinch(spread, middle) {
      const scale = (scaleBeforePinch ?? screen.scale) * spread;
      if (Math.abs(scale - screen.scale) > pinchStickiness) zoomAbout(scale, middle);
    },
    zoom(steps, point) {
      const scale = screen.scale * zoomPerStep ** steps;
      zoomAbout(Math.round(scale) === screen.scale ? screen.scale + steps : scale, point);
    },
  });

  document.addEventListener('keydown', (event) => {
    if (!isForWorld(event)) return;
    scaleBeforePinch = undefined;
    if (event.key.toLowerCase() === 'n') followNext(playback);
    if (event.key === 'Escape') playback.followedId = undefined;
  }, { capture: true });
}
