// Compiles each source by itself. The build compiles a folder as one file, where a source could lean on its neighbours'
// includes and private names without anyone noticing.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { checkAll, compiledSources } from './source_checks.mjs';

const sources = compiledSources()
  .filter(({ file }) => file.includes('/Unity/'))
  .flatMap(({ file, flags }) => [...readFileSync(file, 'utf8').matchAll(/^#include "(.*)"/gm)].map(([, member]) => ({ file: member, flags })))
  .filter(({ file }) => !file.startsWith(`${process.cwd()}/build/`));
console.log(`Compiling alone: ${sources.length} files`);
await checkAll(sources, execFileSync('c++', ['--version'], { encoding: 'utf8' }), ({ file, flags }) => ['c++', ...flags, '-fsyntax-only', file]);
