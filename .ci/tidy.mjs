// Usage: tidy.mjs CLANG_TIDY. Runs it on every source of the build, a folder at a time as they are compiled.
// A file that passed is skipped until it, a header that it includes, its flags, the checks or clang-tidy itself change.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';

const tidy = process.argv[2];
const root = process.cwd();
const passes = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'faunakit', 'tidy');
// The standard library itself calls deprecated functions.
const ownFlags = ['-Wno-deprecated-declarations', '-Xclang', '-analyzer-config', '-Xclang', 'max-nodes=3000'];
const setUp = execFileSync(tidy, ['--version'], { encoding: 'utf8' }).match(/version.*/) + readFileSync('.clang-tidy');

/**
 * The compiler's flags, less GCC's precompiled header, which clang cannot read.
 * @param {string} command
 * @returns {string[]}
 */
function flagsOf(command) {
  const words = command.match(/(?:\\.|"(?:\\.|[^"])*"|[^\s"\\])+/g) ?? [];
  const flags = words.slice(1).map((word) => word.replace(/\\(.)|"/g, '$1'));
  const takesPath = ['-include', '-o', '-c'];
  return flags.filter((flag, at) => ![...takesPath, '-Winvalid-pch', '-Werror'].includes(flag) && !takesPath.includes(flags[at - 1]));
}

/**
 * A file's text, with that of every header of ours that it reaches.
 * @param {string} file
 * @param {string[]} folders
 * @param {Set<string>} seen
 * @returns {string}
 */
function withHeaders(file, folders, seen = new Set()) {
  if (seen.has(file)) return '';
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  const headers = [...text.matchAll(/^#include "(.*\.(?:h|cpp))"/gm)].map(([, name]) =>
    [dirname(file), ...folders].map((folder) => resolve(folder, name)).find(existsSync),
  );
  return text + headers.map((header) => (header ? withHeaders(header, folders, seen) : '')).join('');
}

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

/** @param {{file: string, command: string}} entry */
async function check({ file, command }) {
  const flags = flagsOf(command);
  const folders = flags.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
  const inputs = (setUp + flags.join(' ') + withHeaders(file, folders)).replaceAll(root, '');
  const pass = join(passes, createHash('sha256').update(inputs).digest('hex'));
  if (existsSync(pass)) return;
  try {
    await promisify(execFile)(tidy, ['--quiet', analysable(file), '--', ...flags, ...ownFlags], { maxBuffer: 1 << 26 });
    writeFileSync(pass, '');
  } catch (error) {
    console.error(`${relative(root, file)}:\n${error.stdout || error.message}`);
    process.exitCode = 1;
  }
}

mkdirSync(passes, { recursive: true });
const queue = JSON.parse(readFileSync('build/compile_commands.json', 'utf8'))
  .filter(({ file }) => !relative(root, file).startsWith('build/') || file.includes('/Unity/'));
console.log(`clang-tidy: ${queue.length} files`);
await Promise.all(
  Array.from({ length: Number(execFileSync('nproc')) }, async () => {
    while (queue.length > 0) await check(queue.shift());
  }),
);
