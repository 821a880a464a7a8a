// Makes each language's downloads. They are no part of a release's cache, because a player needs
// only one of them.

import { compile, readMessages, translations } from './catalogue.mjs';
import { FIRST } from './plugins.mjs';

/** @param {string} code */
function directionOf(code) {
  const locale = /** @type {any} */ (new Intl.Locale(code));
  return (locale.getTextInfo?.() ?? locale.textInfo).direction;
}

/** @param {string} code gives the language's name for itself */
function nameOf(code) {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/**
 * The parts of the font that a text needs, and a letter of each, which is enough to fetch it.
 * @param {string} text
 * @param {string[][]} alphabets
 */
function alphabetsFor(text, alphabets) {
  const needed = alphabets.flatMap(([url, range]) => {
    const letter = new RegExp(`[${range.slice(2).replace(/\w+/g, '\\u$&')}]`).exec(text)?.[0];
    return letter ? [{ url, letter }] : [];
  });
  const letters = needed.map(({ letter }) => letter).join('');
  return { letters: letters || ' ', fonts: needed.map(({ url }) => url) };
}

/**
 * Returns `LANGUAGES` of web/types.d.ts.
 * @param {string} page the markup of the first screen, whose words are needed first
 * @param {string[][]} alphabets the address and the range of each part of the font
 * @param {(messages: Record<string, string>) => Record<string, string>} prepare
 * @param {(name: string, content: string) => string} publish returns the file's address
 */
export function publishLanguages(page, alphabets, prepare, publish) {
  const builtIn = readMessages('en', (file) => FIRST.test(file));
  const english = Object.entries(prepare(readMessages('en'))).filter(([key]) => !(key in builtIn));
  const isFirst = (/** @type {string} */ key) => key in builtIn || page.includes(`{{${key}}}`);
  const entries = ['en', ...translations()].map((code) => {
    const own = code === 'en' ? {} : prepare(readMessages(code));
    /** @param {boolean} first */
    const part = (first) => compile(Object.entries(own).filter(([key]) => isFirst(key) === first));
    const first = JSON.stringify({ own: part(true), english: compile([]) });
    const lacking = compile(english.filter(([key]) => !(key in own)));
    const later = JSON.stringify({ own: part(false), english: lacking });
    return [
      code,
      {
        name: nameOf(code),
        direction: directionOf(code),
        ...alphabetsFor(Object.values(own).join(''), alphabets),
        first: code === 'en' ? '' : publish(`text.${code}.first.json`, first),
        later: publish(`text.${code}.later.json`, later),
      },
    ];
  });
  return Object.fromEntries(entries);
}
