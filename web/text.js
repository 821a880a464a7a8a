import catalogue from '../assets/text/en/shell.json' with { type: 'json' };

/**
 * A sentence of the shell's catalogue, with its `{blanks}` filled.
 * @param {keyof typeof catalogue} key
 * @param {Record<string, string | number>} [blanks]
 */
export function say(key, blanks = {}) {
  return catalogue[key].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}
