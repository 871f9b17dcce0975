// Usage: guide_test.mjs BUILD. Checks the manual: it runs the examples of docs/runtime.md on the starter pack, and follows every link.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

const build = process.argv[2];
const source = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

test('the guide runs as it is written', () => {
  const folder = mkdtempSync(join(tmpdir(), 'faunakit-'));
  execFileSync(`${build}/bin/faunakit`, ['export', source('resources/starter'), '-o', join(folder, 'pack.yaml')]);
  const examples = [...readFileSync(source('docs/runtime.md'), 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);
  const given = `
    const exportedText = ${JSON.stringify(readFileSync(join(folder, 'pack.yaml'), 'utf8'))};
    const context = { createImageData: (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4) }), putImageData() {} };
  `;
  writeFileSync(join(folder, 'guide.mjs'), given + examples.join('\n').replace("'faunakit'", JSON.stringify(pathToFileURL(`${build}/web/faunakit.mjs`))));
  const printed = execFileSync(process.execPath, [join(folder, 'guide.mjs')], { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  for (const line of ["{ terrain: 'water', z: -4, blocked: false }", 'Starter pack has the maps', "projection: 'isometric'", 'The deer has the activity', 'Bitten for', 'A footstep at', '[] moose']) assert.ok(printed.includes(line), line);
});

test('every link and picture of the manual leads somewhere', () => {
  const pagesIn = (folder) => readdirSync(source(folder)).filter((name) => name.endsWith('.md')).map((name) => join(source(folder), name));
  const anchorsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));
  const broken = [];
  for (const page of ['', 'docs', 'docs/editors', 'app/ranger'].flatMap(pagesIn)) {
    for (const [link, file, anchor] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))) broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});
