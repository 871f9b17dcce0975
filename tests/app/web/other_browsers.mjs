// Usage: other_browsers.mjs BUILD. Plays the site in Firefox and WebKit; tests/run-browsers gives it a display.
// The two are driven in different ways, so each only opens a page that tries the player and sends back a report.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { findFreePort, startNginx, waitForServer } from './support/nginx.mjs';
import { makeWorkspace } from './support/workspace.mjs';

const { folder, faunakit, remove } = makeWorkspace(process.argv[2]);
faunakit('web', 'pack', '-o', 'site');
const nginx = await startNginx(folder);
after(async () => {
  await nginx.stop();
  remove();
});

/** Each link's query, with the same scene for the command line. */
const scenes = {
  'biome=meadow&seed=7&ticks=600': 'meadow --seed 7 --ticks 600',
  'biome=forest&seed=4294967295&hour=21.1&season=winter&ticks=3600': 'forest --seed 4294967295 --hour 21.1 --season winter --ticks 3600',
  'map=lagoon&seed=3&ticks=600': '--map lagoon --seed 3 --ticks 600',
};
const expected = Object.entries(scenes).map(([query, scene]) => {
  const { hash } = JSON.parse(faunakit('scene', 'pack', ...scene.split(' '), '--json'));
  return { status: `Tick ${new URLSearchParams(query).get('ticks')}, hash ${hash}`, offline: 'Works offline.', followed: 'Deer' };
});

/** Runs in the browser. It opens each link in a frame, notes its hash, and finds a deer by the field guide. */
async function tryPlayer(queries, reportUrl) {
  const results = [];
  for (const query of queries) {
    const frame = Object.assign(document.createElement('iframe'), { src: `site/?${query}`, width: 390, height: 600 });
    document.body.replaceChildren(frame);
    const find = (selector) => frame.contentDocument.querySelector(selector);
    const waitForText = async (selector) => {
      while (!find(selector)?.textContent && !find('#failure pre')?.textContent) await new Promise((resolve) => setTimeout(resolve, 50));
      return find('#failure pre').textContent || find(selector).textContent;
    };
    const [status, offline] = [await waitForText('#status'), await waitForText('#offline')];
    for (const button of ['#open-guide', '#guide [value=deer]', '#species-find']) find(button)?.click();
    results.push({ status, offline, followed: find('#species-find').disabled ? 'none about' : await waitForText('#card-name') });
  }
  await fetch(reportUrl, { method: 'POST', mode: 'no-cors', body: JSON.stringify({ browser: navigator.userAgent, results }) });
}

/** Starts a program whose settings stay in the temporary folder. */
function start(program, words) {
  const child = spawn(program, words, { stdio: 'ignore', env: { ...process.env, HOME: folder } });
  const exited = once(child, 'exit');
  return {
    child,
    stop: () => {
      child.kill();
      return exited;
    },
  };
}

/** @returns {Promise<() => Promise<unknown>>} A function that closes it. */
async function openInFirefox(url) {
  const profile = `${folder}/firefox`;
  mkdirSync(profile);
  // With no names to look up, it reaches nothing but this machine.
  writeFileSync(`${profile}/user.js`, 'user_pref("network.dns.disabled", true);\nuser_pref("datareporting.policy.dataSubmissionEnabled", false);\n');
  return start('firefox-esr', ['--headless', '--no-remote', '--profile', profile, url]).stop;
}

/** @returns {Promise<() => Promise<unknown>>} A function that closes it. */
async function openInWebKit(url) {
  const port = await findFreePort();
  const driver = start('WebKitWebDriver', [`--port=${port}`]);
  const send = async (method, path, body) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await waitForServer(driver.child, `http://127.0.0.1:${port}/status`);
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  await send('POST', `/session/${sessionId}/url`, { url });
  return () => send('DELETE', `/session/${sessionId}`).finally(driver.stop);
}

for (const [name, open] of [['Firefox', openInFirefox], ['WebKit', openInWebKit]]) {
  test(`${name} gives the command line’s hashes`, { timeout: 240_000 }, async (context) => {
    const listener = createServer().listen(0, '127.0.0.1');
    context.after(() => listener.close());
    await once(listener, 'listening');
    const reported = once(listener, 'request');
    const given = JSON.stringify([Object.keys(scenes), `http://127.0.0.1:${listener.address().port}/`]);
    writeFileSync(`${folder}/try.html`, `<!doctype html><meta charset="utf-8"><body><script>(${tryPlayer})(...${given})</script>`);

    context.after(await open(`${nginx.url}/try.html`));
    const [request, response] = await reported;
    const { browser, results } = await json(request);
    response.end();
    context.diagnostic(`${browser}: ${results.map(({ status }) => status).join('; ')}`);
    assert.deepEqual(results, expected);
  });
}
