// Usage: page_in_chromium.mjs SITE QUERY. Serves a site on this machine, opens it, and prints its status
// line and the number of colours on its canvas.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const [site, query] = process.argv.slice(2);
const types = { '.html': 'text/html', '.mjs': 'text/javascript', '.wasm': 'application/wasm' };

const server = createServer(async (request, response) => {
  const name = basename(request.url.split('?')[0]);
  const bytes = await readFile(join(site, name)).catch(() => undefined);
  response.writeHead(bytes ? 200 : 404, { 'Content-Type': types[extname(name)] ?? 'text/plain' }).end(bytes);
}).listen(0, '127.0.0.1');
await once(server, 'listening');

const profile = await mkdtemp(join(tmpdir(), 'faunakit-'));
const browser = spawn(
  process.env.CHROMIUM ?? 'chromium',
  [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--remote-debugging-pipe'],
    ...['--disable-background-networking', '--disable-component-update', `--user-data-dir=${profile}`],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],
  { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'], timeout: 100_000 },
);

// The DevTools protocol over a pipe: JSON messages, each ended by a zero.
const replies = new EventEmitter();
let received = '';
browser.stdio[4].setEncoding('utf8').on('data', (chunk) => {
  const messages = (received + chunk).split('\0');
  received = messages.pop();
  for (const message of messages.map((text) => JSON.parse(text))) replies.emit(`reply ${message.id}`, message);
});
let lastId = 0;
async function send(method, params, sessionId) {
  browser.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  return (await once(replies, `reply ${lastId}`))[0].result;
}
const closed = once(browser, 'exit').finally(() => server.close());

const { targetId } = await send('Target.createTarget', { url: `http://127.0.0.1:${server.address().port}/index.html?${query}` });
const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
const evaluate = async (expression) => (await send('Runtime.evaluate', { expression }, sessionId))?.result.value;
let status;
while (!status || status.startsWith('Loading')) {
  await setTimeout(50);
  status = await evaluate("document.querySelector('#status')?.textContent");
}
const canvas = "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 320, 180)";
console.log(`${status}; ${await evaluate(`new Set(new Uint32Array(${canvas}.data.buffer)).size`)} colours`);

send('Browser.close');
await closed;
await rm(profile, { recursive: true, force: true, maxRetries: 5 });
process.exit();
