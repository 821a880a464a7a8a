// Reads the catalogue: a folder of assets/text/ for each language, with ICU messages in JSON files.

/** @import { Columns, Piece } from '../../web/catalogue.js' */

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { TYPE, parse } from '@formatjs/icu-messageformat-parser';

export const TEXT = fileURLToPath(new URL('../../assets/text', import.meta.url));

/** What only the CLI prints, and so is never translated or downloaded. */
export const CLI_ONLY = 'engine.json';
/** The files that are only ever filled into markup. */
export const MARKUP_ONLY = /^shell-.*\.json$/;

/** Every language but English, by the name of its folder. */
export function translations(folder = TEXT) {
  return readdirSync(folder)
    .filter((name) => name !== 'en' && existsSync(join(folder, name, 'common.json')))
    .sort();
}

/**
 * A language's messages by key. A key that stands in two files is refused.
 * @param {string} language
 * @param {(file: string) => boolean} [wanted]
 */
export function readMessages(language, wanted = () => true, folder = TEXT) {
  /** @type {Record<string, string>} */
  const messages = {};
  for (const file of readdirSync(join(folder, language)).sort()) {
    if (!file.endsWith('.json') || file === CLI_ONLY || !wanted(file)) continue;
    const path = join(folder, language, file);
    let entries;
    try {
      entries = Object.entries(JSON.parse(readFileSync(path, 'utf8')));
    } catch (cause) {
      throw new Error(`${path} is not JSON: ${/** @type {Error} */ (cause).message}`, { cause });
    }
    for (const [key, pattern] of entries) {
      if (key in messages) throw new Error(`${path} repeats the key "${key}"`);
      // Translation tools write what has not been translated yet as empty.
      if (pattern !== '') messages[key] = pattern;
    }
  }
  return messages;
}

/** @param {string} pattern */
export const parseMessage = (pattern) => parse(pattern, { ignoreTag: true });

/**
 * The inverse of `expand` in web/catalogue.js.
 * @param {any} element
 * @returns {Piece}
 */
function shorten({ type, value, options, ...rest }) {
  if (type === TYPE.literal) return value;
  const branches = Object.entries(options ?? {}).map(([name, branch]) => [
    name,
    branch.value.map(shorten),
  ]);
  const unusual = Object.entries(rest).filter(([, each]) => each && each !== 'cardinal');
  const [withBranches, withRest] = [branches, unusual].map((entries) =>
    entries.length > 0 ? Object.fromEntries(entries) : undefined,
  );
  const piece = [type, value, withBranches, withRest];
  while (piece.at(-1) === undefined) piece.pop();
  return /** @type {Piece} */ (piece);
}

/**
 * Messages as the page takes them: parsed, unless they are plain text. They compress better apart
 * from their keys.
 * @param {[key: string, pattern: string][]} messages
 * @returns {Columns}
 */
export const compile = (messages) => [
  messages.map(([key]) => key),
  messages.map(([, pattern]) =>
    /[{']/.test(pattern) ? parseMessage(pattern).map(shorten) : pattern,
  ),
];
