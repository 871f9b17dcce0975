// Hands the page's address to someone else.
import { showNotice } from './notice.mjs';

/** Opens the device's share sheet, or else copies the link, or else shows it. */
export async function shareAddress() {
  const url = location.href;
  try {
    if (navigator.share) {
      await navigator.share({ title: document.title, url });
    } else {
      await navigator.clipboard.writeText(url);
      showNotice('Link copied.', 3);
    }
  } catch (error) {
    // Plain HTTP has neither a share sheet nor a clipboard.
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) showNotice(url, 15);
  }
}
