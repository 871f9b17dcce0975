// Prints the hashes.
import { readFileSync } from 'node:fs';
import { hashesOf } from './hashes.mjs';

hashesOf(readFileSync('public/pack.yaml', 'utf8')).then(console.log);
