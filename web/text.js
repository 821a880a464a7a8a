// The one place where the page puts messages into words.

/** @import { Columns } from './catalogue.js' */

import { IntlMessageFormat } from 'intl-messageformat';

import builtIn from '#text/first';

import { expand, messagesIn } from './catalogue.js';

let english = messagesIn([builtIn]);
let translation = messagesIn([]);
let locales = { translation: 'en', english: 'en' };
/** @type {Map<string, IntlMessageFormat>} */
const formats = new Map();

/**
 * A download of a language. Its `english` is for the messages that the language lacks.
 * @typedef {{ own: Columns, english: Columns }} LanguagePart
 */

/**
 * @param {LanguagePart[]} parts
 * @param {string} locale
 * @param {string} englishLocale
 */
export function useLanguage(parts, locale, englishLocale) {
  translation = messagesIn(parts.map((part) => part.own));
  english = messagesIn([builtIn, ...parts.map((part) => part.english)]);
  locales = { translation: locale, english: englishLocale };
  formats.clear();
}

/** For dates and numbers that are not part of a message. */
export const locale = () => locales.translation;

/**
 * Items with the language's own commas between them. A list of units would have none in Chinese,
 * Japanese or Russian.
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat(locale(), { style: 'narrow' }).format(items);

/** Overrides, embeddings and isolates, and the breaks that would end an isolate early. */
const STEERING = /[\x85\u2029-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps someone's own text from reordering the sentence round it. Letters that run the page's way
 * cannot, and stay plain.
 * @param {string} given
 */
function isolate(given) {
  const text = given.replace(STEERING, '');
  const plain =
    document.dir === 'rtl'
      ? [...text].every((letter) => letter === ' ' || RIGHT_TO_LEFT.test(letter))
      : !RIGHT_TO_LEFT.test(text);
  return plain ? text : `\u2068${text}\u2069`;
}

/**
 * A message of the catalogue, with its arguments filled in.
 * @param {MessageKey} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(key, values = {}) {
  if (key === 'text.verbatim') return isolate(`${values.text}`);
  if (key === 'text.heading' && /[\p{Sentence_Terminal}…]\u2069?$/u.test(`${values.heading}`)) {
    return `${values.heading}`;
  }
  const message = translation.get(key) ?? english.get(key);
  if (typeof message === 'string') return message;
  if (!message) throw new Error(`The catalogue has no "${key}"`);
  const format =
    formats.get(key) ??
    new IntlMessageFormat(
      expand(message),
      translation.has(key) ? locales.translation : locales.english,
    );
  formats.set(key, format);
  return /** @type {string} */ (format.format(values));
}

/** The first plural and number take several frames, which can pass while the module downloads. */
export const warmUpText = () => void say('column.free', { column: 1, count: 1 });

/** @param {string} key of a message without arguments, whose English may stand only in the page */
export const sayIfKnown = (key) =>
  translation.has(key) || english.has(key) ? say(/** @type {MessageKey} */ (key)) : undefined;

/**
 * Reads JSON from the app, putting each `{"say": key, "with": arguments}` in it into words.
 * @param {string} json
 */
export function parseWithWords(json) {
  return withWords(JSON.parse(json));
}

/**
 * Several times quicker than a reviver for `JSON.parse`.
 * @param {any} value
 * @returns {any}
 */
function withWords(value) {
  if (typeof value !== 'object' || value === null) return value;
  for (const key of Object.keys(value)) value[key] = withWords(value[key]);
  return value.say ? say(value.say, value.with) : value;
}
