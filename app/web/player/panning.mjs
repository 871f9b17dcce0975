// Turns drags and arrow keys into distances in frame pixels.

const keyStep = 8;
/** @type {Record<string, [number, number] | undefined>} The land moves against the arrow. */
const keyDrags = { ArrowLeft: [keyStep, 0], ArrowRight: [-keyStep, 0], ArrowUp: [0, keyStep], ArrowDown: [0, -keyStep] };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} stage
 * @param {(right: number, down: number) => void} onPan
 */
export function watchPanning(canvas, stage, onPan) {
  /** @type {PointerEvent | undefined} The latest event of the one finger that drags. */
  let last;
  stage.addEventListener('pointerdown', (event) => {
    if (last || event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    last = event;
  });
  stage.addEventListener('pointermove', (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const scale = canvas.getBoundingClientRect().width / canvas.width;
    onPan((event.clientX - last.clientX) / scale, (event.clientY - last.clientY) / scale);
    last = event;
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (last?.pointerId === event.pointerId) last = undefined;
  };
  stage.addEventListener('pointerup', release);
  stage.addEventListener('pointercancel', release);

  stage.addEventListener('keydown', (event) => {
    const drag = keyDrags[event.key];
    if (!drag || event.altKey || event.metaKey) return;
    event.preventDefault();
    onPan(...drag);
  });
}
