// Usage: tidy.mjs CLANG_TIDY. Runs it on every source of the build, a folder at a time as they are compiled.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkAll, compiledSources } from './source_checks.mjs';

const tidy = process.argv[2];
// The standard library itself calls deprecated functions.
const ownFlags = ['-Wno-deprecated-declarations', '-Xclang', '-analyzer-config', '-Xclang', 'max-nodes=3000'];
const setUp = execFileSync(tidy, ['--version'], { encoding: 'utf8' }).match(/version.*/) + readFileSync('.clang-tidy');

/**
 * The analyser looks into included sources only from a file with this name.
 * @param {string} file
 * @returns {string}
 */
function analysable(file) {
  if (!file.includes('/Unity/')) return file;
  const copy = join(dirname(file), `UnifiedSource-${basename(file)}`);
  writeFileSync(copy, readFileSync(file));
  return copy;
}

const sources = compiledSources();
console.log(`clang-tidy: ${sources.length} files`);
await checkAll(sources, setUp, ({ file, flags }) => [tidy, '--quiet', analysable(file), '--', ...flags, ...ownFlags]);
