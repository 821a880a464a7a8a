// Chooses the language, downloads it, and puts the page into it.

/* global FILES, LANGUAGES */

import { setAttribute } from './dom.js';
import { translateMarkup } from './markup.js';
import { fetchMessages } from './pwa/languages.js';
import { showNotice } from './screen/messages.js';
import { say, useTranslation } from './text.js';

const KEY = 'four-in-a-row-language';

let current = 'en';
let changed = () => {};
/** The latest request, which an earlier one that is slower must not overrule. */
let wanted = 'en';
/** @type {('first' | 'later')[]} The parts of a language that the page needs so far. */
const parts = ['first'];

/**
 * Our language for a tag such as "pt-PT" or "zh-CN", if it is written in the same script.
 * @param {string} tag
 */
function match(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace('_', '-')).maximize();
    return ['en', ...Object.keys(LANGUAGES)].find((code) => {
      const own = new Intl.Locale(code).maximize();
      return own.language === language && own.script === script;
    });
  } catch {
    return undefined;
  }
}

/** The player's own choice; empty to follow the browser. */
export function storedChoice() {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

/** @param {string} choice */
function storeChoice(choice) {
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // The choice lasts for this visit.
  }
}

/** The language that the address asks for, if it is one of ours. */
function linkedChoice() {
  const tag = /(?:^#|&|;|%26)lang(?:=|%3d)([a-z_-]+)/i.exec(location.hash)?.[1];
  return tag && match(tag);
}

/** @param {string} choice empty to follow the browser */
function languageFor(choice) {
  return [choice, ...navigator.languages].map(match).find(Boolean) ?? 'en';
}

/** Nunito's other alphabets. The browser downloads one when a letter of it is shown. */
function addAlphabets() {
  for (const [url, unicodeRange] of FILES.alphabets) {
    document.fonts.add(new FontFace('Nunito', `url(${url})`, { weight: '400 700', unicodeRange }));
  }
}

/**
 * The browser's own regional form of a language decides how dates and numbers look. The digits are
 * always those on the board.
 * @param {string} code
 */
function localeFor(code) {
  const tag = navigator.languages.find((each) => match(each) === code) ?? code;
  return new Intl.Locale(tag.replace('_', '-'), { numberingSystem: 'latn' }).toString();
}

/**
 * Rejects, changing nothing, if the language cannot be downloaded.
 * @param {string} code
 */
async function speak(code) {
  wanted = code;
  const files = LANGUAGES[code];
  const fetched = await Promise.all(files ? parts.map((part) => fetchMessages(files[part])) : []);
  // The canvas draws with whichever fonts have arrived.
  await document.fonts.load('700 1em Nunito', files?.alphabet ?? ' ').catch(() => {});
  if (wanted !== code) return;

  current = code;
  useTranslation(Object.assign({}, ...fetched), localeFor(code), localeFor('en'));
  setAttribute(document.documentElement, 'lang', code);
  setAttribute(document.documentElement, 'dir', files?.direction ?? 'ltr');
  const manifest = files ? `manifest.${code}.webmanifest` : 'manifest.webmanifest';
  document.querySelector('[rel=manifest]')?.setAttribute('href', manifest);
  translateMarkup();
  changed();
}

/**
 * Changes the language at once. If it cannot be downloaded, the page stays as it is and says so.
 * @param {string} choice empty to follow the browser
 * @param {boolean} [lasting] whether later visits keep to it
 */
export async function chooseLanguage(choice, lasting = true) {
  try {
    await speak(languageFor(choice));
    if (lasting) storeChoice(choice);
    return true;
  } catch {
    wanted = current;
    const run = () => chooseLanguage(choice, lasting);
    showNotice(say('language.failed'), { label: say('notice.retry'), run });
    return false;
  }
}

/**
 * Resolves once the page is in its language, or has given up on it.
 * @param {boolean} embedded an embedded board neither reads nor changes the player's choice
 */
export function startLanguage(embedded) {
  addAlphabets();
  window.addEventListener('popstate', () => {
    const linked = linkedChoice();
    if (linked) void chooseLanguage(linked, !embedded);
  });
  const linked = linkedChoice();
  return chooseLanguage(linked ?? (embedded ? '' : storedChoice()), !!linked && !embedded);
}

/** Adds the messages that the first game does not need. */
export async function loadLaterMessages() {
  if (parts.length === 1) parts.push('later');
  if (wanted !== 'en') await speak(wanted);
}

/** @param {() => void} listener */
export function onLanguageChange(listener) {
  changed = listener;
}
