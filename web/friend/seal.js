// Signs and encrypts letters, with WebCrypto alone. docs/friends.md has the formats.

/** @import { Bytes } from './bytes.js' */

import {
  breakUp,
  frame,
  fromBase64,
  join,
  joinUp,
  pack,
  randomBytes,
  toBase64,
  unframe,
  unpack,
  utf8,
} from './bytes.js';

/** @typedef {{ from: string, text: string }} Signed `from` is the fingerprint of the signer's key. */

const CURVE = { name: 'ECDSA', namedCurve: 'P-256' };
const SIGNATURE = { name: 'ECDSA', hash: 'SHA-256' };
const TOKEN_BYTES = 16;
const PUBLIC_KEY_BYTES = 65;
const SIGNATURE_BYTES = 64;
const NONCE_BYTES = 12;
/** Sealed messages are padded to a multiple of this, so that their size says little. */
const BLOCK_BYTES = 256;
/** Stands between a link's letter and the seat that it carries. */
const SEAT_MARK = '.seat.';

/** @param {Bytes} publicKey */
async function fingerprint(publicKey) {
  const digest = await crypto.subtle.digest('SHA-256', publicKey);
  return toBase64(new Uint8Array(digest, 0, TOKEN_BYTES));
}

/** Browsers withhold WebCrypto from a page that came by plain http. */
export const canSeal = () => Boolean(globalThis.crypto?.subtle);

export const newSecret = () => toBase64(randomBytes(TOKEN_BYTES));

/** A seat's key pair, as text to store, and its fingerprint. */
export async function newKey() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ['sign']);
  const { x = '', y = '', d } = await crypto.subtle.exportKey('jwk', privateKey);
  return { id: await fingerprint(join([4], fromBase64(x), fromBase64(y))), pair: `${x}.${y}.${d}` };
}

/**
 * The signature covers the secret too, so that a letter cannot be moved to another game.
 * @param {string} secret
 * @param {string} pair from `newKey`
 */
export async function signerOf(secret, pair) {
  const [x, y, d] = pair.split('.');
  const jwk = { kty: 'EC', crv: CURVE.namedCurve, x, y, d };
  const key = await crypto.subtle.importKey('jwk', jwk, CURVE, false, ['sign']);
  return async (/** @type {string} */ text) => {
    const signature = await crypto.subtle.sign(SIGNATURE, key, utf8(secret + text));
    return join([4], fromBase64(x), fromBase64(y), new Uint8Array(signature), utf8(text));
  };
}

/**
 * @param {string} secret
 * @param {Bytes} signed
 * @returns {Promise<Signed | null>}
 */
export async function verify(secret, signed) {
  const publicKey = signed.slice(0, PUBLIC_KEY_BYTES);
  const signature = signed.slice(PUBLIC_KEY_BYTES, PUBLIC_KEY_BYTES + SIGNATURE_BYTES);
  const body = signed.slice(PUBLIC_KEY_BYTES + SIGNATURE_BYTES);
  try {
    const key = await crypto.subtle.importKey('raw', publicKey, CURVE, false, ['verify']);
    if (!(await crypto.subtle.verify(SIGNATURE, key, signature, join(utf8(secret), body)))) {
      return null;
    }
  } catch {
    return null;
  }
  return { from: await fingerprint(publicKey), text: new TextDecoder().decode(body) };
}

/**
 * The value of a link's field `friend`.
 * @param {string} secret
 * @param {Bytes} signed
 * @param {Bytes} [seat] from `lockSeat`
 */
export function writeLink(secret, signed, seat) {
  return breakUp(pack(join(fromBase64(secret), signed)) + (seat ? SEAT_MARK + pack(seat) : ''));
}

/** @typedef {Signed & { secret: string, value: string, seat?: Bytes }} Link */

/**
 * @param {string} text
 * @returns {Promise<Link | { fault: 'cut' | 'altered' }>}
 */
export async function readLink(text) {
  const content = unpack(joinUp(text));
  if ('fault' in content) return content;
  const secret = toBase64(content.bytes.slice(0, TOKEN_BYTES));
  const signed = content.bytes.slice(TOKEN_BYTES);
  const letter = await verify(secret, signed);
  if (!letter) return { fault: 'altered' };
  if (!content.rest.startsWith(SEAT_MARK)) {
    return { secret, value: writeLink(secret, signed), ...letter };
  }
  const seat = unpack(content.rest.slice(SEAT_MARK.length));
  if ('fault' in seat) return seat;
  return { secret, value: writeLink(secret, signed, seat.bytes), seat: seat.bytes, ...letter };
}

/**
 * A game's name on the relay, and its encryption. Neither gives the secret away.
 * @param {string} secret
 */
export async function channelOf(secret) {
  const { subtle } = crypto;
  const root = await subtle.importKey('raw', fromBase64(secret), 'HKDF', false, ['deriveBits']);
  const derive = async (/** @type {string} */ purpose) => {
    const info = utf8(`four-in-a-row ${purpose}`);
    const recipe = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
    return new Uint8Array(await subtle.deriveBits(recipe, root, TOKEN_BYTES * 8));
  };
  const uses = /** @type {KeyUsage[]} */ (['encrypt', 'decrypt']);
  const key = await subtle.importKey('raw', await derive('key'), 'AES-GCM', false, uses);

  return {
    id: toBase64(await derive('topic')),
    /** @param {Bytes} bytes */
    async seal(bytes) {
      const iv = randomBytes(NONCE_BYTES);
      const sealed = await subtle.encrypt({ name: 'AES-GCM', iv }, key, frame(bytes, BLOCK_BYTES));
      return toBase64(join(iv, new Uint8Array(sealed)));
    },
    /** @param {string} message gives null unless it was sealed with this secret */
    async open(message) {
      try {
        const bytes = fromBase64(message);
        const recipe = { name: 'AES-GCM', iv: bytes.slice(0, NONCE_BYTES) };
        return unframe(new Uint8Array(await subtle.decrypt(recipe, key, bytes.slice(NONCE_BYTES))));
      } catch {
        return null;
      }
    },
  };
}
