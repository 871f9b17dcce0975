// Finds the page's elements, and gives its dialogs their shared manners.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type Such as `HTMLCanvasElement`.
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Leaves text that is the same alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} selector
 * @returns {HTMLDialogElement} A dialog that its cross closes, and so does a tap outside it.
 */
export function findDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  // A drag that starts on a slider and ends outside also sends a click to the dialog.
  let wasPressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    wasPressedOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => {
    if (wasPressedOutside && event.target === dialog) dialog.close();
  });
  dialog.querySelector('[data-closes]')?.addEventListener('click', () => dialog.close());
  return dialog;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}
