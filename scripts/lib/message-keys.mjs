// Holds every message key in the sources and the data to the English catalogue, and the catalogue
// to them. It can, because each key stands whole: see `MessageKey` in src/core/text/message.hpp.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { CLI_ONLY, MARKUP_ONLY } from './catalogue.mjs';

/** @typedef {Record<string, string>} Files texts by their paths from the project's root */

const SOURCES =
  /^(src\/.*\.[ch]pp|web\/.*\.(js|html|webmanifest)|assets\/(lessons|text\/en)\/.*\.json)$/;
const CATALOGUE = 'assets/text/en/';
const LESSONS = 'assets/lessons/lessons.json';

/** Comments, and literals with their quotes. A quote between digits is C++'s, as in 1'000. */
const TOKENS = /\/\/.*|\/\*[^]*?\*\/|(?<!\w)(?:R"\([^]*?\)"|(["'])(?:\\.|(?!\1)[^\\\n])*\1)/g;
/** Such as "play.action.undo". */
const KEY = /^[a-z][\w-]*(\.[\w-]+)+$/;
const FILE_NAME = /\.([ch]pp|h|js|json|html|png|book|weights|webmanifest)$/;
/** The start of a key in a template, or as a literal that more is added to. A call's name is none. */
const PIECE = /(?<!\.(?:ask|call)\()[`"']([a-z][\w-]*\.(?:[\w-]+\.)*)(?:\$\{|["'])/g;
/** What lets a C++ string pass for a literal. */
const STRING_AS_KEY = /\b(?:say|MessageKey)\s*[({][^;,]*?(?:\.|->)(?:c_str|data)\(\)/g;
/** These take their keys from the worker's replies and from the lessons, both checked at source. */
const READERS_OF_DATA = /^src\/core\/(text\/message|json\/fields|course\/\w+)\./;

/** @param {string} root */
export function readSources(root) {
  const paths = ['src', 'web', 'assets'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`),
  );
  return Object.fromEntries(
    paths
      .filter((path) => SOURCES.test(path))
      .map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  );
}

/** @param {string} code */
const withoutComments = (code) => code.replace(TOKENS, (token) => (token[0] === '/' ? '' : token));

/** @param {string} text @param {RegExp} pattern gives its first group at each match */
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * A lesson's titles and summary are found by its id, and a step's title by its text.
 * @param {string} text
 */
function keysOfLessons(text) {
  /** @type {{ lessons: { id: string, steps: { text: string }[] }[] }} */
  const { lessons } = JSON.parse(text);
  return lessons.flatMap(({ id, steps }) => [
    `lesson.${id}.title`,
    `lesson.${id}.summary`,
    ...steps.map((step) => `${step.text}.title`),
  ]);
}

/**
 * @param {string} path
 * @param {string} text
 */
function keysIn(path, text) {
  if (/\.(html|webmanifest)$/.test(path)) {
    // The bundler fills these with addresses.
    return all(text, /\{\{([\w-]+\.[\w.-]+)\}\}/g).filter((key) => !key.startsWith('file.'));
  }
  const literals = (text.match(TOKENS) ?? []).map((token) => token.slice(1, -1));
  return [
    ...literals.filter((literal) => KEY.test(literal) && !FILE_NAME.test(literal)),
    ...all(text, /\bsay\(\s*["']([^"'.]*)["']/g),
    ...(path === LESSONS ? keysOfLessons(text) : []),
  ];
}

/**
 * Why `path` cannot have a message of the catalogue's `file`, if it cannot.
 * @param {string} path
 * @param {string | undefined} file
 */
function whyOutOfReach(path, file) {
  if (!file) return 'is not in the catalogue';
  if (file === CLI_ONLY && /^(web|src\/page|src\/main\/page)\//.test(path)) {
    return `is in ${file}, which the page does not download`;
  }
  if (MARKUP_ONLY.test(file) && !/\.(html|webmanifest)$|^web\/markup/.test(path)) {
    return `is in ${file}, which only markup can use`;
  }
  return undefined;
}

/**
 * Every fault, in words.
 * @param {Files} files
 */
export function faultsOfKeys(files) {
  /** @type {Map<string, string>} The file of each key. */
  const catalogue = new Map();
  /** @type {[path: string, text: string][]} */
  const sources = [];
  for (const [path, text] of Object.entries(files)) {
    if (!path.startsWith(CATALOGUE)) {
      sources.push([path, /\.([ch]pp|js)$/.test(path) ? withoutComments(text) : text]);
      continue;
    }
    for (const key in JSON.parse(text)) catalogue.set(key, path.slice(CATALOGUE.length));
  }
  // The names of the border's calls look like keys, and the compiler and tsc check those.
  const calls = sources.flatMap(([, text]) => all(text, /FOUR_(?:CALL|PACKET)\(\s*"(.*?)"/g));
  const groups = new Set([...catalogue.keys()].map((key) => key.split('.')[0]));
  const unused = new Set(catalogue.keys());
  /** @type {Set<string>} */
  const faults = new Set();

  for (const [path, text] of sources) {
    const said = all(text, /\bsay\(\s*["'](.*?)["']/g);
    for (const key of keysIn(path, text)) {
      unused.delete(key);
      const why = whyOutOfReach(path, catalogue.get(key));
      if (why && (said.includes(key) || !calls.includes(key))) faults.add(`${path}: ${key} ${why}`);
    }
    if (READERS_OF_DATA.test(path)) continue;
    const pieces = all(text, PIECE).filter((piece) => groups.has(piece.split('.')[0]));
    for (const made of [
      ...pieces,
      ...(text.match(STRING_AS_KEY) ?? []),
      ...all(text, /(fromData)/g),
    ]) {
      faults.add(`${path}: "${made}" makes a key that does not stand whole`);
    }
  }
  for (const key of unused) faults.add(`${CATALOGUE}${catalogue.get(key)}: nothing uses ${key}`);
  return [...faults];
}
