// The page's side of offline play. service_worker.js explains the whole.
import { find } from './elements.mjs';
import { showNotice } from './notice.mjs';

const workerAddress = new URL('service_worker.js', location.href).href;
const status = find('#offline', HTMLElement);

/**
 * @param {ServiceWorker} worker
 * @param {object} message
 * @returns {Promise<any>} Its answer.
 */
function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(message, [port2]);
  });
}

/** @returns {Promise<ServiceWorker>} This site's own service worker, once it is running. */
async function startWorker() {
  // Registering waits for the network, which may have stalled. A worker that is there updates by itself.
  const { controller } = navigator.serviceWorker;
  if (controller?.scriptURL === workerAddress) return controller;

  const { installing, waiting, active } = await navigator.serviceWorker.register(workerAddress);
  const worker = /** @type {ServiceWorker} */ (installing ?? waiting ?? active);
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The service worker did not start');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker;
}

/** @param {ServiceWorker} worker */
async function reloadFromNetwork(worker) {
  showNotice('Looking for the newest version…');
  await ask(worker, { kind: 'be-patient' });
  location.reload();
}

/** @param {string} exported The export that is playing. */
async function reportPlaying(exported) {
  const worker = await startWorker();
  const loaded = performance.getEntriesByType('resource').map((entry) => entry.name);
  const outcome = await ask(worker, { kind: 'playing', exported, loaded, wasServed: worker === navigator.serviceWorker.controller });
  status.textContent = outcome === 'not-saved' ? 'Online only.' : 'Works offline.';
  if (outcome === 'from-copy' && navigator.onLine) {
    const action = { label: 'Try again', run: () => reloadFromNetwork(worker) };
    showNotice('The site did not load properly, so this is the copy from your last visit.', { action, seconds: 12 });
  }
}

/**
 * Has the service worker save the site, now that it is known to play.
 * @param {string} exported
 */
export function keepForOffline(exported) {
  status.textContent = '';
  const report = () => reportPlaying(exported).catch(() => (status.textContent = 'Online only.'));
  // Browsers allow service workers only over HTTPS and on localhost, so the first call may fail at once.
  report();
  if (navigator.serviceWorker?.controller) navigator.serviceWorker.addEventListener('controllerchange', report);
}
