/* global document */
// Shows the hashes, or else what went wrong. It has no top-level await, which some bundlers refuse by default.
import { hashesOf } from './hashes.mjs';

fetch('pack.yaml')
  .then((response) => response.text())
  .then(hashesOf)
  .catch(String)
  .then((text) => (document.querySelector('output').textContent = text));
