// Makes one visit enough for playing offline.

/**
 * Starts the service worker, and has it keep the files that loaded before it could see them.
 * @returns {Promise<boolean>} Whether they are kept. Browsers allow it only over HTTPS and on localhost.
 */
export async function keepForOffline() {
  if (!('serviceWorker' in navigator)) return false;
  const files = [location.href, ...performance.getEntriesByType('resource').map((entry) => entry.name)];
  await navigator.serviceWorker.register('service_worker.js');
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
    active?.postMessage(files, [port2]);
  });
}
