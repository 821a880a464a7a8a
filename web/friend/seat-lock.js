// Locks a seat's key with a code, so that the link that carries it is of no use by itself.

/** @import { Bytes } from './bytes.js' */

import { fromBase64, join, randomBytes, toBase64, utf8 } from './bytes.js';

export const CODE_DIGITS = 12;
/** Whoever holds the link can try codes at leisure, so each try is made slow. */
const ROUNDS = 600_000;
const NONCE_BYTES = 12;
/** Of each of a key pair's three numbers. */
const NUMBER_BYTES = 32;

/** @typedef {{ pair: string, sent: boolean }} Seat */

/**
 * It follows from the private key, so it is the same if the player has to come back for it.
 * @param {string} secret
 * @param {string} pair
 */
export async function codeOf(secret, pair) {
  const digest = await crypto.subtle.digest(
    'SHA-256',
    utf8(`four-in-a-row code ${secret} ${pair}`),
  );
  return String(new DataView(digest).getBigUint64(0))
    .padStart(CODE_DIGITS, '0')
    .slice(-CODE_DIGITS);
}

/** @param {string} typed in Western, Arabic or full-width digits, with anything between them */
export const digitsOf = (typed) =>
  (typed.match(/[0-9٠-٩۰-۹０-９]/g) ?? []).map((digit) => digit.charCodeAt(0) % 16).join('');

/**
 * @param {string} secret
 * @param {string} code
 */
async function keyOf(secret, code) {
  const { subtle } = crypto;
  const root = await subtle.importKey('raw', utf8(code), 'PBKDF2', false, ['deriveKey']);
  const recipe = { name: 'PBKDF2', hash: 'SHA-256', salt: fromBase64(secret), iterations: ROUNDS };
  return subtle.deriveKey(recipe, root, { name: 'AES-GCM', length: 128 }, false, [
    'encrypt',
    'decrypt',
  ]);
}

/**
 * @param {string} secret
 * @param {string} from the fingerprint of the seat's key, with which alone it unlocks
 * @param {Seat} seat
 */
export async function lockSeat(secret, from, { pair, sent }) {
  const iv = randomBytes(NONCE_BYTES);
  const locked = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv, additionalData: utf8(from) },
    await keyOf(secret, await codeOf(secret, pair)),
    join(...pair.split('.').map(fromBase64), [Number(sent)]),
  );
  return join(iv, new Uint8Array(locked));
}

/**
 * @param {string} secret
 * @param {string} from
 * @param {Bytes} locked
 * @param {string} code
 * @returns {Promise<Seat | null>} null if the code is wrong
 */
export async function unlockSeat(secret, from, locked, code) {
  const recipe = { name: 'AES-GCM', iv: locked.slice(0, NONCE_BYTES), additionalData: utf8(from) };
  try {
    const key = await keyOf(secret, code);
    const bytes = new Uint8Array(
      await crypto.subtle.decrypt(recipe, key, locked.slice(NONCE_BYTES)),
    );
    const numbers = [0, 1, 2].map((at) => bytes.slice(at * NUMBER_BYTES, (at + 1) * NUMBER_BYTES));
    return { pair: numbers.map(toBase64).join('.'), sent: bytes.at(-1) === 1 };
  } catch {
    return null;
  }
}
