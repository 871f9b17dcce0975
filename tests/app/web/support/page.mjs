// One of Chromium's tabs. Functions given to it run in the page, so they see their arguments and nothing else.
import { setTimeout } from 'node:timers/promises';

const patienceMilliseconds = 60_000;

export class Page {
  constructor(send) {
    this.send = send;
  }

  /** Loads an address afresh, even if it is the present one. */
  async open(url) {
    const previous = await this.evaluate(() => performance.timeOrigin);
    const { errorText } = await this.send('Page.navigate', { url });
    if (errorText) throw new Error(`Cannot open ${url}: ${errorText}`);
    await this.until((origin) => performance.timeOrigin !== origin && document.readyState === 'complete', previous);
  }

  async evaluate(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  /** Gives the condition's first truthy value. */
  async until(condition, ...values) {
    const deadline = Date.now() + patienceMilliseconds;
    while (Date.now() < deadline) {
      const value = await this.evaluate(condition, ...values);
      if (value) return value;
      await setTimeout(25);
    }
    throw new Error(`Gave up waiting for ${condition}`);
  }

  /** Waits until an element has text other than "Loading", and gives it. */
  text(selector) {
    return this.until((wanted) => {
      const text = document.querySelector(wanted)?.textContent;
      return !text?.startsWith('Loading') && text;
    }, selector);
  }

  /** Waits until the page has laid out and drawn what it has been sent. */
  settle() {
    return this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
}
