// A drag anywhere is a joystick, and so are the arrow keys and WASD. A touch that does not move is a tap.

/** @import { Point } from 'faunakit' */

/**
 * Gives a function that reads the stick, whose length is at most 1. Taps are in pixels of the canvas.
 * @type {(canvas: HTMLCanvasElement, onTap: (pixel: Point) => void) => () => Point}
 */
export function watchInput(canvas, onTap) {
  /** @type {{ start: PointerEvent, drag?: Point } | undefined} */
  let finger;
  canvas.onpointerdown = (start) => {
    canvas.setPointerCapture(start.pointerId);
    finger ??= { start };
  };
  canvas.onpointermove = ({ pointerId, x, y }) => {
    if (pointerId !== finger?.start.pointerId) return;
    const drag = { x: (x - finger.start.x) / 40, y: (y - finger.start.y) / 40 };
    if (finger.drag || Math.hypot(drag.x, drag.y) > 0.3) finger.drag = drag;
  };
  canvas.onpointerup = canvas.onpointercancel = ({ type, pointerId, offsetX, offsetY }) => {
    const isFirst = pointerId === finger?.start.pointerId;
    const scale = canvas.width / canvas.getBoundingClientRect().width;
    if (type === 'pointerup' && !(isFirst && finger?.drag)) onTap({ x: Math.floor(offsetX * scale), y: Math.floor(offsetY * scale) });
    if (isFirst) finger = undefined;
  };

  const keys = new Set();
  document.addEventListener('keydown', ({ code }) => keys.add(code));
  document.addEventListener('keyup', ({ code }) => keys.delete(code));
  addEventListener('blur', () => keys.clear());
  const held = (arrow = '', letter = '') => Number(keys.has(`Arrow${arrow}`) || keys.has(`Key${letter}`));
  return () => {
    const { x, y } = finger?.drag ?? { x: held('Right', 'D') - held('Left', 'A'), y: held('Down', 'S') - held('Up', 'W') };
    const length = Math.max(1, Math.hypot(x, y));
    return { x: x / length, y: y / length };
  };
}
