// Runs a check on sources of the build. One that passed is skipped until it, a header that it includes, its flags or
// the check itself changes.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{file: string, flags: string[]}} Source */

const root = process.cwd();
const passes = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'faunakit', 'passes');

/**
 * The compiler's flags, less the precompiled header, which clang cannot read and which hides missing includes.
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

/** @returns {Source[]} Our own sources as they are compiled, so that a folder may be one file. */
export function compiledSources() {
  return JSON.parse(readFileSync('build/compile_commands.json', 'utf8'))
    .filter(({ file }) => !relative(root, file).startsWith('build/') || file.includes('/Unity/'))
    .map(({ file, command }) => ({ file, flags: flagsOf(command) }));
}

/**
 * @param {Source[]} sources
 * @param {string} identity Text that changes whenever the check does.
 * @param {(source: Source) => string[]} commandFor A program and its arguments, which must end with status 0.
 */
export async function checkAll(sources, identity, commandFor) {
  const check = async (/** @type {Source} */ source) => {
    const folders = source.flags.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
    const inputs = (identity + source.flags.join(' ') + withHeaders(source.file, folders)).replaceAll(root, '');
    const pass = join(passes, createHash('sha256').update(inputs).digest('hex'));
    if (existsSync(pass)) return;
    try {
      const [program, ...words] = commandFor(source);
      await promisify(execFile)(program, words, { maxBuffer: 1 << 26 });
      writeFileSync(pass, '');
    } catch (error) {
      console.error(`${relative(root, source.file)}:\n${error.stdout || error.stderr || error.message}`);
      process.exitCode = 1;
    }
  };
  mkdirSync(passes, { recursive: true });
  const queue = [...sources];
  await Promise.all(
    Array.from({ length: Number(execFileSync('nproc')) }, async () => {
      while (queue.length > 0) await check(queue.shift());
    }),
  );
}
