import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**'],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
  // Tests and benchmarks pass functions into the page.
  { files: ['tests/**', 'scripts/**'], languageOptions: { globals: globals.browser } },
];
