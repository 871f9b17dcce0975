// Hands a link to someone else.
import { showNotice } from './notice.mjs';

/**
 * Opens the device's share sheet, or else copies the link, or else shows it.
 * @param {string} url
 */
export async function shareLink(url) {
  try {
    if (navigator.share) {
      await navigator.share({ title: document.title, url });
    } else {
      await navigator.clipboard.writeText(url);
      showNotice('Link copied.', { seconds: 3 });
    }
  } catch (error) {
    // Plain HTTP has neither a share sheet nor a clipboard.
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) showNotice(`Copy this link:\n${url}`);
  }
}
