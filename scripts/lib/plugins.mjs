// What the shell can import besides scripts. web/imports.d.ts gives the types.

import { readFileSync } from 'node:fs';

import { compile, readMessages } from './catalogue.mjs';
import { fillMarkup } from './template.mjs';

/** The catalogue's files that the first game needs. */
export const FIRST = /^(common|play|shell)\.json$/;

/**
 * `#text/first`: the English that the first game needs. A malformed message fails the build.
 * @returns {import('esbuild').Plugin}
 */
export function cataloguePlugin() {
  const load = () =>
    JSON.stringify(compile(Object.entries(readMessages('en', (file) => FIRST.test(file)))));
  return {
    name: 'catalogue',
    setup(bundler) {
      bundler.onResolve({ filter: /^#text\// }, ({ path }) => ({ path, namespace: 'text' }));
      bundler.onLoad({ filter: /./, namespace: 'text' }, () => ({
        contents: `export default JSON.parse(${JSON.stringify(load())})`,
      }));
    },
  };
}

/**
 * `.html` files, as text with each `{{key}}` marked for web/markup.js, which puts in the words.
 * @param {Record<string, string>} texts
 * @returns {import('esbuild').Plugin}
 */
export function markupPlugin(texts) {
  const blanks = Object.fromEntries(Object.keys(texts).map((key) => [key, '-']));
  return {
    name: 'markup',
    setup(bundler) {
      bundler.onLoad({ filter: /\.html$/ }, ({ path }) => ({
        contents: fillMarkup(
          readFileSync(path, 'utf8')
            .replace(/<!--[^]*?-->/g, '')
            .replace(/\n\s+/g, '\n'),
          blanks,
        ),
        loader: 'text',
      }));
    },
  };
}
