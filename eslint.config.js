import js from '@eslint/js';
import globals from 'globals';

/** Anything outside the callback of a waiting assertion from tests/browser/support/wait.js. */
const BARE = ':not(CallExpression[callee.name=/^(eventually|poll)$/] *)';
/** Anything outside a function that is sent to the page. */
const IN_NODE = ':not(CallExpression[callee.property.name=/^(evaluate|addInitScript)$/] *)';
/** The methods of Playwright and of the tests' players that look at the page once. */
const READS = [
  'all(InnerTexts|TextContents)?|boundingBox|count|getAttribute|inner(HTML|Text)|inputValue',
  'is(Checked|Disabled|Editable|Enabled|Hidden|Visible)|textContent|title|ariaSnapshot',
  'board|canMove|clipboard|discs|pixel|status|text',
].join('|');
const ASSERTION =
  'CallExpression:matches([callee.object.name=assert], [callee.name=/^(assert|expect)$/])';
/** @param {string} names */
const method = (names) => `CallExpression[callee.property.name=/^(${names})$/]`;

const BARE_READS = [
  `${ASSERTION} AwaitExpression${BARE}`,
  `${ASSERTION} ${method('url')}${BARE}`,
  `AwaitExpression > ${method(READS)}[callee.object.name!=Promise]${BARE}${IN_NODE}`,
  `:not(ExpressionStatement) > AwaitExpression > ${method('evaluate|evaluateAll')}${BARE}`,
].map((selector) => ({
  selector,
  message: 'The page may be a frame behind. Read it through expect, poll or eventually.',
}));
const SLEEPS = {
  selector: `CallExpression[callee.name=sleep], ${method('waitForTimeout')}`,
  message: 'Wait for the thing itself, or move the clock.',
};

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
  {
    files: ['tests/{browser,relay}/*.test.js'],
    // These have no page.
    ignores: ['**/{connection,deploy,seal}.test.js'],
    rules: { 'no-restricted-syntax': ['error', ...BARE_READS, SLEEPS] },
  },
];
