// Usage: npm_test.mjs BUILD [TOOLS]. A game installs the packed tarball, and each tool builds it with no settings.
// TOOLS is a folder in which npm has installed the tools. It is this one by default.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../app/web/support/chromium.mjs';
import { serve } from '../../app/web/support/server.mjs';
import { tutorialCode } from '../../app/web/support/tutorial.mjs';
import { makeWorkspace } from '../../app/web/support/workspace.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const [build, tools = here] = process.argv.slice(2).map((path) => resolve(path));
const tool = (name) => join(tools, 'node_modules/.bin', name);
assert.ok(existsSync(tool('vite')), 'The tools are missing; run `npm ci --prefix tests/packaging/npm`.');

const { folder: game, faunakit, remove } = makeWorkspace(build);
const inGame = { cwd: game, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } };
const run = (program, ...words) => execFileSync(program, words, { ...inGame, stdio: 'pipe' }).trim();

cpSync(join(here, 'game'), game, { recursive: true });
mkdirSync(join(game, 'public'));
faunakit('export', 'pack', '-o', 'public/pack.yaml');
run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${run('npm', 'pack', '--silent', join(build, 'web'))}`);

const hash = faunakit('scene', 'public/pack.yaml', 'meadow', '--seed', '7', '--ticks', '300', '--place', 'deer=26').match(/hash (\w+)/)[1];
const bothHashes = `${hash} ${hash}`;

const browser = await launchChromium();
after(async () => {
  await browser.close();
  remove();
});
const page = await browser.newPage();

async function shownAt(url) {
  await page.open(url);
  return page.text('output');
}

/** Serves a bundler's output in front of the game's own files, so that its in_page.mjs takes the place of the source. */
async function shownByBundle(output) {
  const server = await serve([output, 'public', '.'].map((name) => join(game, name)));
  try {
    return await shownAt(server.url);
  } finally {
    server.stop();
  }
}

/** Waits for a server to print its address. */
async function addressOf(server) {
  for await (const [text] of on(server.stdout.setEncoding('utf8'), 'data', { signal: AbortSignal.timeout(60_000) })) {
    const address = text.match(/http:\S+/);
    if (address) return address[0];
  }
}

test('Node', () => {
  assert.equal(run(process.execPath, 'in_node.mjs'), bothHashes);
});

test("Vite's development server", async () => {
  const server = spawn(tool('vite'), ['--host', '127.0.0.1'], { ...inGame, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    assert.equal(await shownAt(await addressOf(server)), bothHashes);
  } finally {
    server.kill();
    await exited;
  }
});

test("Vite's build, which leaves no unused .wasm file", async () => {
  run(tool('vite'), 'build');
  assert.equal(await shownByBundle('dist'), bothHashes);
  assert.deepEqual(readdirSync(join(game, 'dist/assets')).filter((name) => name.endsWith('.wasm')), []);
});

test("The programmers' tutorial makes a game that tames, saves and loads", async () => {
  cpSync(join(game, 'public'), join(game, 'tutorial/public'), { recursive: true });
  writeFileSync(join(game, 'tutorial/index.html'), tutorialCode('html'));
  writeFileSync(join(game, 'tutorial/main.js'), `${tutorialCode('js')}\nwindow.animals = () => world.animals();`);
  run(tool('vite'), 'build', 'tutorial', '--target', 'es2022');

  const server = await serve([join(game, 'tutorial/dist')]);
  try {
    await page.open(server.url);
    await page.until(() => window.animals);
    await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { left, top } = canvas.getBoundingClientRect();
      const deer = window.animals().find(({ species, screenX, screenY }) => species === 'deer' && screenX > 0 && screenX < 320 && screenY > 8 && screenY < 180);
      canvas.dispatchEvent(new MouseEvent('click', { clientX: left + 3 * deer.screenX, clientY: top + 3 * (deer.screenY - 8) }));
    });
    assert.match(await page.text('#status'), /follows you/);
    const press = (key) => page.evaluate((pressed) => window.dispatchEvent(new KeyboardEvent('keydown', { key: pressed })), key);
    await press('s');
    await page.open(server.url);
    await page.until(() => window.animals);
    await press('l');
    assert.equal(await page.text('#status'), 'Loaded.');
    await page.until(() => window.animals().some(({ target }) => target === 'player'));
  } finally {
    server.stop();
  }
});

test('esbuild, for a page', async () => {
  run(tool('esbuild'), 'in_page.mjs', '--bundle', '--outfile=esbuild/in_page.mjs');
  assert.equal(await shownByBundle('esbuild'), bothHashes);
});

test('esbuild, for Node', () => {
  run(tool('esbuild'), 'in_node.mjs', '--bundle', '--platform=node', '--outfile=esbuild/in_node.cjs');
  assert.equal(run(process.execPath, 'esbuild/in_node.cjs'), bothHashes);
});

test('webpack', async () => {
  run(tool('webpack'), './in_page.mjs', '--mode=production', '--output-path=webpack', '--output-filename=in_page.mjs');
  assert.equal(await shownByBundle('webpack'), bothHashes);
});

for (const [module, resolution] of [['nodenext', 'nodenext'], ['esnext', 'bundler']]) {
  test(`tsc --strict, resolving as ${resolution}`, () => {
    const options = ['--strict', '--noEmit', '--skipDefaultLibCheck', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    assert.equal(run(tool('tsc'), ...options, 'typed.ts'), '');
  });
}

test('The package has the notices of what is compiled into it', () => {
  const notices = readdirSync(join(game, 'node_modules/faunakit')).filter((name) => name.startsWith('LICENSE'));
  assert.deepEqual(notices.sort(), ['LICENSE', 'LICENSE.emscripten', 'LICENSE.yaml-cpp']);
});
