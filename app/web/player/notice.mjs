// A passing message over the world.
import { find } from './elements.mjs';

const notice = find('#notice', HTMLElement);
const message = find('#notice p', HTMLElement);
const actionButton = find('#notice-action', HTMLButtonElement);
let timer = 0;

export function hideNotice() {
  notice.hidden = true;
}

/**
 * Replaces any notice that is showing.
 * @param {string} text
 * @param {object} [options]
 * @param {number} [options.seconds] How long it shows. By default it stays until it is dismissed.
 * @param {{ label: string, run: () => void }} [options.action] Adds a button.
 */
export function showNotice(text, { seconds, action } = {}) {
  notice.hidden = false;
  message.textContent = text;
  actionButton.hidden = !action;
  actionButton.textContent = action?.label ?? '';
  actionButton.onclick = action?.run ?? null;
  clearTimeout(timer);
  if (seconds !== undefined) timer = setTimeout(hideNotice, seconds * 1000);
}

find('#notice-close', HTMLButtonElement).addEventListener('click', hideNotice);
