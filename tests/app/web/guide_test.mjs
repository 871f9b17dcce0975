// Usage: guide_test.mjs BUILD. Runs the examples of docs/runtime.md, one after another, on the starter pack.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
