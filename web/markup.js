// Puts markup into words. The bundler marks each `{{key}}` of the text with a comment before it, and
// lists those of an element's attributes in `data-say`. Only the page itself comes with its English.

import { sayIfKnown } from './text.js';

/** @type {Map<string, string>} Each message as it first stood, to go back to. */
const english = new Map();

/**
 * @param {string} key
 * @param {string} present
 */
function wordsFor(key, present) {
  if (!english.has(key)) english.set(key, present);
  return sayIfKnown(key) ?? english.get(key) ?? '';
}

/** @param {HTMLElement | DocumentFragment} root */
export function fillIn(root) {
  const comments = document.createNodeIterator(root, NodeFilter.SHOW_COMMENT);
  for (let comment; (comment = comments.nextNode());) {
    const { nodeValue: key, nextSibling: text } = comment;
    if (key && text instanceof Text) text.data = wordsFor(key, text.data);
  }
  for (const element of root.querySelectorAll('[data-say]')) {
    for (const entry of element.getAttribute('data-say')?.split(' ') ?? []) {
      const [name, key] = entry.split(':');
      element.setAttribute(name, wordsFor(key, element.getAttribute(name) ?? ''));
    }
  }
}

export function translateMarkup() {
  document.title = wordsFor('app.name', document.title);
  fillIn(document.body);
}
