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

/** Counts the device pixels in a screenshot that differ from the canvas at that scale. Cropped parts are left out. */
export async function countMisplacedPixels(page, scale) {
  const { data } = await page.send('Page.captureScreenshot', { optimizeForSpeed: true });
  return page.evaluate(compareWithCanvas, data, scale);
}

async function compareWithCanvas(png, scale) {
  const inDevicePixels = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height].map((length) => Math.round(length * devicePixelRatio));
  };
  const canvas = document.querySelector('canvas');
  const [left, top] = inDevicePixels(canvas);
  const shot = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
  const readStage = () => new Uint32Array(context.getImageData(...inDevicePixels(canvas.parentElement)).data.buffer);

  context.drawImage(shot, 0, 0);
  const shown = readStage();
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, left, top, canvas.width * scale, canvas.height * scale);
  return readStage().reduce((count, pixel, index) => count + (pixel !== shown[index]), 0);
}
