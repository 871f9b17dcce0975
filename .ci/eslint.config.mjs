import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['app/**'], languageOptions: { globals: globals.browser } },
  { files: ['tests/**', '.ci/**'], languageOptions: { globals: globals.node } },
  // These hold functions that run in a page.
  { files: ['tests/app/web/**', 'tests/packaging/npm/npm_test.mjs'], languageOptions: { globals: globals.browser } },
];
