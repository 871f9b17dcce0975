// Runs clang-tidy on every source of the build. A file that passed is skipped until it, a header
// that it includes, its flags, the checks or clang-tidy itself change.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';

const root = process.cwd();
const passes = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'faunakit', 'tidy');
const setUp = execFileSync('clang-tidy', ['--version'], { encoding: 'utf8' }).split('\n')[0] + readFileSync('.clang-tidy');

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
  const headers = [...text.matchAll(/^#include "(.*\.h)"/gm)].map(([, name]) =>
    [dirname(file), ...folders].map((folder) => join(folder, name)).find(existsSync),
  );
  return text + headers.map((header) => (header ? withHeaders(header, folders, seen) : '')).join('');
}

/**
 * The sources that a compiled file stands for: those of its folder, if the build has joined them.
 * @param {string} file
 * @returns {string[]}
 */
function sourcesOf(file) {
  if (!file.includes('/Unity/')) return [file];
  return [...readFileSync(file, 'utf8').matchAll(/^#include "(.*)"/gm)].map(([, source]) => source);
}

/** @param {{file: string, command: string}} entry */
async function check({ file, command }) {
  const flags = flagsOf(command);
  const folders = flags.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
  const inputs = setUp + flags.join(' ').replaceAll(root, '') + withHeaders(file, folders);
  const pass = join(passes, createHash('sha256').update(inputs).digest('hex'));
  if (existsSync(pass)) return;
  try {
    await promisify(execFile)('clang-tidy', ['--quiet', file, '--', ...flags], { maxBuffer: 1 << 26 });
    writeFileSync(pass, '');
  } catch (error) {
    console.error(`${relative(root, file)}:\n${error.stdout || error.message}`);
    process.exitCode = 1;
  }
}

mkdirSync(passes, { recursive: true });
const queue = JSON.parse(readFileSync('build/compile_commands.json', 'utf8'))
  .flatMap(({ file, command }) => sourcesOf(file).map((source) => ({ file: source, command })))
  .filter(({ file }) => !relative(root, file).startsWith('build/'));
console.log(`clang-tidy: ${queue.length} files`);
await Promise.all(
  Array.from({ length: Number(execFileSync('nproc')) }, async () => {
    while (queue.length > 0) await check(queue.shift());
  }),
);
