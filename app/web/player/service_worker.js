// Asks the network first, so that a new export shows at once, and falls back on the last copy.
// It is a classic script, since not every browser runs a module as a service worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several sites may share an origin. */
const cacheName = `faunakit ${scope}`;

/**
 * @param {string} address
 * @returns {string} One key for a file, whatever settings its address holds.
 */
function keyOf(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
function findCopy(address) {
  return caches.match(keyOf(address), { cacheName, ignoreVary: true });
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function keepCopy(address, response) {
  await (await caches.open(cacheName)).put(keyOf(address), response);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const { request } = event;
  const response = await fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  if (response.status === 200) event.waitUntil(keepCopy(request.url, response.clone()));
  const unreachable = response.type === 'error' || response.status >= 500;
  return (unreachable && (await findCopy(request.url))) || response;
}

/** @param {string} address Of a file that the page has loaded. */
async function ensureCopy(address) {
  if (await findCopy(address)) return;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Cannot load ${address}: ${response.status}`);
  await keepCopy(address, response);
}

worker.addEventListener('install', () => worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});

// The page sends its files' addresses, and a port for the answer.
worker.addEventListener('message', (event) => {
  const files = /** @type {string[]} */ (event.data).filter((address) => address.startsWith(scope));
  const kept = Promise.allSettled(files.map(ensureCopy));
  event.waitUntil(kept.then((results) => event.ports[0].postMessage(results.every(({ status }) => status === 'fulfilled'))));
});
