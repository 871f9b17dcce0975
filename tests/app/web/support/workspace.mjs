// A temporary folder with the starter pack in `pack`, and the command line run from there.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export function makeWorkspace(build) {
  const folder = mkdtempSync(join(tmpdir(), 'faunakit-'));
  const faunakit = (...words) => execFileSync(resolve(build, 'bin/faunakit'), words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  faunakit('new', 'pack');
  return { folder, faunakit, remove: () => rmSync(folder, { recursive: true }) };
}
