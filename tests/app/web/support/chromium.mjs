// Headless Chromium, driven by the DevTools protocol over a pipe: JSON messages, each ended by a zero.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Page } from './page.mjs';

const commonFlags = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--remote-debugging-pipe'],
  ...['--disable-background-networking', '--disable-component-update'],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Gives a function that sends a command and resolves with its result. */
function connect(browser) {
  const [, , , commands, replies] = browser.stdio;
  const waiting = new Map();
  let lastId = 0;
  let received = '';
  replies.setEncoding('utf8').on('data', (chunk) => {
    const messages = (received + chunk).split('\0');
    received = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) waiting.get(message.id)?.(message);
  });
  const ended = once(browser, 'exit').then(() => ({ error: { message: 'Chromium has exited' } }));

  return async (method, params, sessionId) => {
    const id = ++lastId;
    const reply = new Promise((resolve) => waiting.set(id, resolve));
    commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await Promise.race([reply, ended]);
    waiting.delete(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
}

/** Starts Chromium with a new profile. */
export async function launchChromium(flags = []) {
  const profile = await mkdtemp(join(tmpdir(), 'faunakit-'));
  const browser = spawn(process.env.CHROMIUM ?? 'chromium', [...commonFlags, ...flags, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    timeout: 100_000,
  });
  const exited = once(browser, 'exit');
  const send = connect(browser);
  return {
    send,
    async newPage() {
      const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
      const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
      return new Page((method, params) => send(method, params, sessionId));
    },
    async close() {
      // It may exit before it replies.
      await Promise.allSettled([send('Browser.close'), exited]);
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
