// Keeps the languages that a player has used, and the font's other alphabets, for offline play.

/* global LANGUAGES */

import { download } from '../download.js';
import { keptFiles } from './kept.js';

const kept = keptFiles('languages');

/**
 * @param {string} url of a part of a language
 * @returns {Promise<import('../text.js').LanguagePart>}
 */
async function fetchMessages(url) {
  const copy = await kept.find(url);
  if (copy) return copy.json();
  const messages = await (await download(url)).json();
  await kept.keep(url, JSON.stringify(messages));
  return messages;
}

/** @param {string} url of a part of the font */
export async function fetchAlphabet(url) {
  const copy = await kept.find(url);
  if (copy) return copy;
  const bytes = await (await download(url)).arrayBuffer();
  // A host may answer with a page of its own.
  if (new TextDecoder().decode(bytes.slice(0, 4)) === 'wOF2') await kept.keep(url, bytes);
  return new Response(bytes);
}

/**
 * @param {string} code
 * @param {boolean} withLater whether to add the messages that the first game does not need
 */
export function fetchLanguage(code, withLater) {
  const { first, later } = LANGUAGES[code];
  return Promise.all([first, withLater ? later : ''].filter(Boolean).map(fetchMessages));
}

/** The languages of which that part, or else any, is kept from this release or an earlier one. */
export async function keptLanguages(part = '') {
  const codes = Object.keys(LANGUAGES);
  const found = await Promise.all(codes.map((code) => kept.has(`/text.${code}.${part}`)));
  return codes.filter((_, index) => found[index]);
}

/** For a release, which must not take over without the words that the player reads. */
export async function renewLanguages() {
  const codes = await keptLanguages();
  for (const code of codes.length > 0 ? codes : ['en']) {
    await fetchLanguage(code, true);
    await Promise.all(LANGUAGES[code].fonts.map(fetchAlphabet));
  }
}

/** Once it has taken over. */
export const dropOldLanguages = () =>
  kept.dropAllBut(
    Object.values(LANGUAGES)
      .flatMap(({ first, later, fonts }) => [first, later, ...fonts])
      .filter(Boolean),
  );
