// Turns fingers, the mouse and keys into what they mean. Positions and distances are in CSS pixels.

/** @typedef {import('../module/types.js').Point} Point */

/**
 * @typedef {object} Listener
 * @property {() => void} press A finger has come down.
 * @property {(point: Point) => void} tap
 * @property {(distance: Point) => void} drag
 * @property {(velocity: Point) => void} fling The finger left while it was moving. The velocity is for a second.
 * @property {() => void} beginPinch
 * @property {(spread: number, middle: Point) => void} pinch `spread` is 1 when the pinch begins, and 2 at twice the distance.
 * @property {(steps: number, point: Point) => void} zoom One step in, or with -1 one step out.
 */

/** A finger that stays within this distance of where it came down is tapping. */
const tapSlack = 8;
/** A fling's speed is measured over this much of the end of a drag. */
const flingMilliseconds = 100;
/** The scrolling that makes one step of zoom. A notch of a mouse's wheel is more than this. */
const scrollPerStep = 50;
/** A pinch on a trackpad arrives as scrolling with Ctrl held, in much smaller amounts. */
const trackpadPinchGain = 4;
const keyStep = 32;
/** @type {Record<string, Point | undefined>} The land moves against the arrow. */
const keyDrags = { ArrowLeft: { x: keyStep, y: 0 }, ArrowRight: { x: -keyStep, y: 0 }, ArrowUp: { x: 0, y: keyStep }, ArrowDown: { x: 0, y: -keyStep } };
/** @type {Record<string, number | undefined>} */
const keyZooms = { '+': 1, '=': 1, '-': -1 };

/** @type {(event: MouseEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @type {(from: Point, to: Point) => Point} */
const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });
/** @type {(from: Point, to: Point) => number} */
const distanceBetween = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
/** @type {(points: Point[]) => Point} */
const middleOf = ([first, second = first]) => ({ x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 });

/**
 * @param {PointerEvent[]} trail The events of a drag, oldest first.
 * @param {number} now When it ended, in the events' time.
 * @returns {Point | undefined} Nothing if the finger had come to rest.
 */
function velocityOf(trail, now) {
  const recent = trail.filter((event) => now - event.timeStamp <= flingMilliseconds);
  if (recent.length < 2 || now === recent[0].timeStamp) return undefined;
  const seconds = (now - recent[0].timeStamp) / 1000;
  const { x, y } = between(pointOf(recent[0]), pointOf(recent[recent.length - 1]));
  return { x: x / seconds, y: y / seconds };
}

/**
 * @param {HTMLElement} stage
 * @param {Listener} listener
 */
function watchPointers(stage, listener) {
  /** @type {Map<number, Point>} Up to two, by pointer id. During a tap, it holds where the finger came down. */
  const fingers = new Map();
  /** @type {'tap' | 'drag' | 'pinch'} A pinch lasts until both fingers have left. */
  let gesture = 'tap';
  let firstSpan = 1;
  /** @type {PointerEvent[]} */
  let trail = [];
  const span = () => Math.max(1, distanceBetween(.../** @type {[Point, Point]} */ ([...fingers.values()])));

  stage.addEventListener('pointerdown', (event) => {
    if (fingers.size === 2 || event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    trail = [event];
    listener.press();
    gesture = fingers.size === 1 ? 'tap' : 'pinch';
    if (gesture === 'tap') return;
    firstSpan = span();
    listener.beginPinch();
  });

  stage.addEventListener('pointermove', (event) => {
    const previous = fingers.get(event.pointerId);
    if (!previous) return;
    if (gesture === 'tap') {
      if (distanceBetween(previous, pointOf(event)) <= tapSlack) return;
      gesture = 'drag';
    }
    const middleBefore = middleOf([...fingers.values()]);
    fingers.set(event.pointerId, pointOf(event));
    const middle = middleOf([...fingers.values()]);
    trail = [...trail.filter(({ timeStamp }) => event.timeStamp - timeStamp <= flingMilliseconds), event];
    listener.drag(between(middleBefore, middle));
    if (fingers.size === 2) listener.pinch(span() / firstSpan, middle);
  });

  stage.addEventListener('pointerup', (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (gesture === 'tap') listener.tap(pointOf(event));
    const velocity = gesture === 'drag' && velocityOf(trail, event.timeStamp);
    if (velocity) listener.fling(velocity);
  });
  stage.addEventListener('pointercancel', (event) => fingers.delete(event.pointerId));
}

/**
 * @param {HTMLElement} stage
 * @param {Listener} listener
 */
function watchWheel(stage, listener) {
  let scrolled = 0;
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * scrollPerStep;
    scrolled += event.ctrlKey ? pixels * trackpadPinchGain : pixels;
    if (Math.abs(scrolled) < scrollPerStep) return;
    listener.zoom(-Math.sign(scrolled), pointOf(event));
    scrolled = 0;
  };
  stage.addEventListener('wheel', scroll, { passive: false });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is meant for the world, and not for a dialog or the browser.
 */
export function isForWorld(event) {
  return !event.altKey && !event.ctrlKey && !event.metaKey && !document.querySelector('dialog[open]');
}

/**
 * @param {HTMLElement} stage It covers the window.
 * @param {Listener} listener
 */
export function watchGestures(stage, listener) {
  watchPointers(stage, listener);
  watchWheel(stage, listener);
  document.addEventListener('keydown', (event) => {
    if (!isForWorld(event)) return;
    const [distance, steps] = [keyDrags[event.key], keyZooms[event.key]];
    if (distance) listener.drag(distance);
    if (steps) listener.zoom(steps, { x: innerWidth / 2, y: innerHeight / 2 });
  });
}
