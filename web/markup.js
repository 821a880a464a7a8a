// Translates the words that the bundler wrote into the page in English. It marks each `{{key}}` of
// the text with a comment before it, and lists those of an element's attributes in `data-say`.

import { translationOf } from './text.js';

/** @type {Map<string, string>} Each message as it first stood, to go back to. */
const english = new Map();

/**
 * @param {string} key
 * @param {string} present
 */
function wordsFor(key, present) {
  if (!english.has(key)) english.set(key, present);
  return translationOf(key) ?? english.get(key) ?? '';
}

export function translateMarkup() {
  // The walk is slow, and needless on a page that has only ever been in English.
  if (english.size === 0 && document.documentElement.lang === 'en') return;
  document.title = wordsFor('app.name', document.title);
  const comments = document.createNodeIterator(document.body, NodeFilter.SHOW_COMMENT);
  for (let comment; (comment = comments.nextNode());) {
    const { nodeValue: key, nextSibling: text } = comment;
    if (key && text instanceof Text) text.data = wordsFor(key, text.data);
  }
  for (const element of document.querySelectorAll('[data-say]')) {
    for (const entry of element.getAttribute('data-say')?.split(' ') ?? []) {
      const [name, key] = entry.split(':');
      element.setAttribute(name, wordsFor(key, element.getAttribute(name) ?? ''));
    }
  }
}
