// A passing message over the stage.

const notice = /** @type {HTMLElement} */ (document.querySelector('#notice'));
let timer = 0;

/**
 * @param {string} text
 * @param {number} seconds For which it shows.
 */
export function showNotice(text, seconds) {
  notice.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), seconds * 1000);
}
