// The short form in which parsed messages are downloaded. `compile` in scripts/lib/catalogue.mjs writes it.

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */

/**
 * Plain text, or what FormatJS has for anything else: its kind, its argument, its branches and the rest.
 * @typedef {string | [type: number, value?: string, options?: Branches | null, rest?: object]} Piece
 * @typedef {{ [name: string]: Piece[] }} Branches
 */

/** @typedef {[keys: string[], messages: (string | Piece[])[]]} Columns */

/** @param {Columns[]} parts */
export const messagesIn = (parts) =>
  new Map(parts.flatMap(([keys, messages]) => keys.map((key, at) => [key, messages[at]])));

/**
 * @param {Piece[]} pieces
 * @returns {MessageFormatElement[]}
 */
export function expand(pieces) {
  return pieces.map((piece) => {
    const [type, value, branches, rest] = typeof piece === 'string' ? [0, piece] : piece;
    const options = Object.entries(branches ?? {}).map(([name, branch]) => [
      name,
      { value: expand(branch) },
    ]);
    return /** @type {any} */ ({ type, value, options: Object.fromEntries(options), ...rest });
  });
}
