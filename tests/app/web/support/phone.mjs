// A page as a phone: its screen, and fingers on it.

export const portrait = { width: 390, height: 844, deviceScaleFactor: 3 };
export const landscape = { width: 844, height: 390, deviceScaleFactor: 3 };

export async function useScreen(page, screen) {
  await page.send('Emulation.setDeviceMetricsOverride', { ...screen, mobile: true });
  await page.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.settle();
}

/** In CSS pixels. */
export function boxOf(page, selector) {
  return page.evaluate((wanted) => document.querySelector(wanted).getBoundingClientRect().toJSON(), selector);
}

/** Puts a finger on the first point, moves it through the rest, and lifts it. */
export async function touch(page, first, ...rest) {
  await page.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
  for (const point of rest) await page.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await page.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.settle();
}

/** Taps an element, a share of the way along it. */
export async function tap(page, selector, along = 0.5) {
  const box = await boxOf(page, selector);
  await touch(page, { x: box.x + box.width * along, y: box.y + box.height / 2 });
}

/** Moves two fingers, side by side round a point, from one distance apart to another. */
export async function pinch(page, { x, y }, from, to) {
  const fingers = (apart) => [{ id: 0, x: x - apart / 2, y }, { id: 1, x: x + apart / 2, y }];
  await page.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(from) });
  for (const apart of [(from + to) / 2, to]) await page.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await page.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.settle();
}

/**
 * Drags a finger for a twentieth of a second, and lifts it after a rest. The events carry their own times, so a
 * slow machine does not change the speed.
 */
export async function swipe(page, from, to, restSeconds) {
  const start = Date.now() / 1000;
  const send = (type, touchPoints, seconds) => page.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
  await send('touchStart', [from], 0);
  await send('touchMove', [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }], 0.025);
  await page.settle();
  await send('touchMove', [to], 0.05);
  await send('touchEnd', [], 0.05 + restSeconds);
  await page.settle();
}

/** Counts the device pixels of the whole screen that differ from the first canvas, drawn from its corner at that scale. */
export async function countMisplacedPixels(page, scale) {
  const { data } = await page.send('Page.captureScreenshot', { optimizeForSpeed: true });
  return page.evaluate(compareWithCanvas, data, scale);
}

async function compareWithCanvas(png, scale) {
  const canvas = document.querySelector('canvas');
  const shot = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(shot.width, shot.height).getContext('2d', { willReadFrequently: true });
  const readScreen = () => new Uint32Array(context.getImageData(0, 0, shot.width, shot.height).data.buffer);

  context.drawImage(shot, 0, 0);
  const shown = readScreen();
  context.clearRect(0, 0, shot.width, shot.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, canvas.width * scale, canvas.height * scale);
  return readScreen().reduce((count, pixel, index) => count + (pixel !== shown[index]), 0);
}
