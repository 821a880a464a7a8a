// What the shell can import besides scripts. web/imports.d.ts gives the types.

import { readFileSync } from 'node:fs';

import { MARKUP_ONLY, compile, readMessages } from './catalogue.mjs';
import { fillMarkup } from './template.mjs';

/** The catalogue's files that the first game needs. */
export const FIRST = /^(common|play|shell)\.json$/;

/**
 * `#text/first` and `#text/later`, in English. A malformed message fails the build.
 * @returns {import('esbuild').Plugin}
 */
export function cataloguePlugin() {
  /** @param {string} part */
  const load = (part) =>
    compile(
      readMessages(
        'en',
        (file) => !MARKUP_ONLY.test(file) && FIRST.test(file) === (part === '#text/first'),
      ),
    );
  return {
    name: 'catalogue',
    setup(bundler) {
      bundler.onResolve({ filter: /^#text\// }, ({ path }) => ({ path, namespace: 'text' }));
      bundler.onLoad({ filter: /./, namespace: 'text' }, ({ path }) => ({
        contents: `export default JSON.parse(${JSON.stringify(load(path))})`,
      }));
    },
  };
}

/**
 * `.html` files, as text with each `{{key}}` filled.
 * @param {Record<string, string>} texts
 * @returns {import('esbuild').Plugin}
 */
export function markupPlugin(texts) {
  return {
    name: 'markup',
    setup(bundler) {
      bundler.onLoad({ filter: /\.html$/ }, ({ path }) => ({
        contents: fillMarkup(
          readFileSync(path, 'utf8')
            .replace(/<!--[^]*?-->/g, '')
            .replace(/\n\s+/g, '\n'),
          texts,
        ),
        loader: 'text',
      }));
    },
  };
}
