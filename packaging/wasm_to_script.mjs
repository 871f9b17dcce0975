// Usage: wasm_to_script.mjs INPUT.wasm OUTPUT.mjs [--gzip]. Writes a module that holds the file as base64.
import { readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';
import { constants, gzipSync } from 'node:zlib';

const [input, output, option] = argv.slice(2);
const gzipped = option === '--gzip';
const wasm = readFileSync(input);
const bytes = gzipped ? gzipSync(wasm, { level: constants.Z_BEST_COMPRESSION }) : wasm;
writeFileSync(output, `export const gzipped = ${gzipped};\nexport const base64 = '${bytes.toString('base64')}';\n`);
