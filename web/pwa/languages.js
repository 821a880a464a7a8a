// Keeps the languages that a player has used, for offline play.

/* global LANGUAGES */

import { download } from '../download.js';
import { keptFiles } from './kept.js';

const kept = keptFiles('languages');

/**
 * @param {string} url of a part of a language
 * @returns {Promise<Record<string, any>>}
 */
export async function fetchMessages(url) {
  const copy = await kept.find(url);
  if (copy) return copy.json();
  const messages = await (await download(url)).json();
  await kept.keep(url, JSON.stringify(messages));
  return messages;
}

/** For a new release, which must not take over without the words that the player reads. */
export async function renewLanguages() {
  for (const [code, { first, later }] of Object.entries(LANGUAGES)) {
    if (await kept.has(`/text.${code}.`)) await Promise.all([first, later].map(fetchMessages));
  }
}

/** Once it has taken over. */
export const dropOldLanguages = () =>
  kept.dropAllBut(Object.values(LANGUAGES).flatMap(({ first, later }) => [first, later]));
