// Usage: page_in_chromium.mjs SITE QUERY. Serves a site on this machine, opens it, and prints its status
// line and the number of colours on its canvas.
import { launchChromium } from './support/chromium.mjs';
import { serve } from './support/server.mjs';

function countColours() {
  const canvas = document.querySelector('#stage canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

const [site, query] = process.argv.slice(2);
const server = await serve([site]);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.open(`${server.url}/index.html?${query}`);
  console.log(`${await page.text('#status')}; ${await page.evaluate(countColours)} colours`);
} finally {
  await browser.close();
  server.stop();
}
