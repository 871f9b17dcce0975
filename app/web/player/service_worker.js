// Offline play. It is a classic script, since not every browser runs a module as a service worker.
//
// The worker keeps one copy of the site, and replaces it only with files that the page has managed to play.
// On each visit it downloads the whole site first. If that fails or stalls, the visit gets the copy instead.
// A visit is thus all new or all old, and never a mixture of two exports.

/** @typedef {Map<string, Response>} Site Whole responses, by file name. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several sites may share an origin. The first release's one cache has just this name. */
const cachePrefix = `faunakit ${scope}`;
const pageName = 'index.html';
/** How long a download may take, in seconds: usually, and when nobody wants the copy instead. */
const usualDeadline = 4;
const patientDeadline = 60;

/** @type {{ site: Site, isCopy: boolean } | undefined} What the latest visit is served from. */
let visit;
/** @type {'usual' | 'copy' | 'patient'} How the page has asked for its next reload to be served. */
let nextVisit = 'usual';

/**
 * @param {string} address
 * @returns {string} Its path from the site's folder; empty if it is elsewhere.
 */
function nameOf(address) {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname;
  return file.startsWith(scope) ? file.slice(scope.length) || pageName : '';
}

/** @returns {Promise<string[]>} The names of this site's caches, oldest first. */
async function listCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${cachePrefix} `));
}

/** @returns {Promise<Site | undefined>} The newest copy that was saved to the end. */
async function readCopy() {
  for (const cacheName of (await listCaches()).reverse()) {
    const cache = await caches.open(cacheName);
    const [requests, responses] = await Promise.all([cache.keys(), cache.matchAll()]);
    const site = new Map(requests.map((request, index) => [nameOf(request.url), responses[index]]));
    if (site.has(pageName)) return site;
  }
  return undefined;
}

/**
 * Writes a new cache, with the page last to mark it as whole, and only then deletes the older ones.
 * @param {Site} site
 */
async function saveCopy(site) {
  const olderCaches = [cachePrefix, ...(await listCaches())];
  const cache = await caches.open(`${cachePrefix} ${crypto.randomUUID()}`);
  const files = [...site];
  await Promise.all(files.filter(([name]) => name !== pageName).map(([name, file]) => cache.put(name, file.clone())));
  await cache.put(pageName, /** @type {Response} */ (site.get(pageName)).clone());
  await Promise.all(olderCaches.map((name) => caches.delete(name)));
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Response>} A response whose body has all arrived.
 */
async function downloadFile(name, signal) {
  const response = await fetch(name, { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`Cannot load ${name}: ${response.status}`);
  const body = await response.blob();
  // The page reports damage to any other file, but a page that is cut short can report nothing.
  if (name === pageName && !(await body.text()).includes('</html>')) throw new Error(`${name} is cut short`);
  // Otherwise the browser may reuse it from memory on the next visit, without asking this worker.
  const headers = new Headers(response.headers);
  headers.set('Cache-Control', 'no-store');
  return new Response(body, { headers });
}

/**
 * @param {string[]} used Names of files that this browser has used. It needs only one of the site's two .wasm files,
 *   and not its licences.
 * @param {number} deadline In seconds.
 * @returns {Promise<Site | undefined>} Nothing unless every file arrives in time.
 */
async function downloadSite(used, deadline) {
  const downloads = new AbortController();
  const timer = setTimeout(() => downloads.abort(), deadline * 1000);
  try {
    /** @type {string[]} */
    const names = await (await downloadFile('player_files.json', downloads.signal)).json();
    const needed = names.filter((name) => !/\.(wasm|txt)$/.test(name) || used.includes(name));
    const files = await Promise.all(needed.map((name) => downloadFile(name, downloads.signal)));
    return new Map(needed.map((name, index) => [name, files[index]]));
  } catch {
    downloads.abort();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Chooses what a visit is served from.
 * @param {Request} request For the page.
 * @returns {Promise<Response>}
 */
async function beginVisit(request) {
  const manner = nextVisit;
  nextVisit = 'usual';
  const copy = await readCopy().catch(() => undefined);
  if (!copy) {
    visit = undefined;
    return fetch(request);
  }
  const deadline = manner === 'patient' ? patientDeadline : usualDeadline;
  const fresh = manner === 'copy' ? undefined : await downloadSite([...copy.keys()], deadline);
  visit = { site: fresh ?? copy, isCopy: !fresh };
  return visit.site.get(pageName)?.clone() ?? fetch(request);
}

/**
 * Saves the site that a page is playing. On a first visit the worker has seen none of it, so it downloads it.
 * @param {object} report
 * @param {string} report.exported The page's export.
 * @param {string[]} report.loaded The addresses that it has loaded.
 * @param {boolean} report.wasServed Whether it came through this worker. A forced reload goes round it.
 * @returns {Promise<'saved' | 'not-saved' | 'from-copy'>}
 */
async function keepPlayingSite({ exported, loaded, wasServed }) {
  const served = wasServed ? visit : undefined;
  if (served?.isCopy) return 'from-copy';
  const site = served?.site ?? (await downloadSite(loaded.map(nameOf), patientDeadline));
  if (!site || (await site.get('export.yaml')?.clone().text()) !== exported) return 'not-saved';
  await saveCopy(site);
  return 'saved';
}

/** @param {ExtendableMessageEvent} event From a page, with a port for the answer. */
async function answer({ data, ports: [port] }) {
  if (data.kind === 'playing') {
    port.postMessage(await keepPlayingSite(data).catch(() => 'not-saved'));
  } else if (data.kind === 'be-patient') {
    nextVisit = 'patient';
    port.postMessage('reload');
  } else if (data.kind === 'failed' && visit && !visit.isCopy) {
    nextVisit = 'copy';
    port.postMessage('reload');
  }
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('message', (event) => event.waitUntil(answer(event)));

// Requests for anything but the site's own files are left to the browser.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const name = nameOf(request.url);
  if (request.mode === 'navigate') {
    if (name === pageName) event.respondWith(beginVisit(request));
    return;
  }
  const file = visit?.site.get(name);
  if (file) event.respondWith(file.clone());
});
