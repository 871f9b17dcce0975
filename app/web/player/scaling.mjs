// Scales the frame by whole device pixels.

const mostZoom = 3;

/**
 * Centres the canvas on the stage, which crops it.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} stage
 * @param {number} zoom A multiple of the largest scale that fits.
 */
function fit(canvas, stage, zoom) {
  const room = stage.getBoundingClientRect();
  const [width, height] = [room.width, room.height].map((length) => Math.round(length * devicePixelRatio));
  const scale = zoom * Math.max(1, Math.floor(Math.min(width / canvas.width, height / canvas.height)));
  const left = Math.round((width - canvas.width * scale) / 2);
  const top = Math.round((height - canvas.height * scale) / 2);
  // A transform counts in device pixels, where a width and height may be rounded to CSS pixels.
  canvas.style.transform = `scale(${1 / devicePixelRatio}) translate(${left}px, ${top}px) scale(${scale})`;
}

/**
 * Calls back whenever the window moves to a screen of another density.
 * @param {() => void} onChange
 */
function watchDensity(onChange) {
  const changed = () => {
    onChange();
    watchDensity(onChange);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} stage Its parent.
 * @param {HTMLButtonElement} zoomButton
 */
export function keepScaled(canvas, stage, zoomButton) {
  let zoom = 1;
  const refit = () => fit(canvas, stage, zoom);
  new ResizeObserver(refit).observe(stage);
  watchDensity(refit);
  zoomButton.addEventListener('click', () => {
    zoom = (zoom % mostZoom) + 1;
    zoomButton.textContent = `Zoom ${zoom}×`;
    refit();
  });
}
