// Failures, in words for a visitor. The script in index.html shows them, with a button to try again.

/** An error whose message tells a visitor what went wrong and what to do. */
export class PlayerError extends Error {
  /**
   * @param {string} advice
   * @param {unknown} details For whoever made the site.
   */
  constructor(advice, details) {
    super(advice);
    this.details = details;
  }
}

/** @param {unknown} error */
export function showFailure(error) {
  const maxDetailLines = 6;
  const isExplained = error instanceof PlayerError;
  const advice = isExplained ? error.message : 'Something went wrong, and the world has stopped. Please try again.';
  const details = String(isExplained ? error.details : error).split('\n', maxDetailLines).join('\n');
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  dispatchEvent(new CustomEvent('playerfailure', { detail: { advice, details } }));
}
