// Bytes as they are written in links and on the relay.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const LENGTH_BYTES = 2;

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);
/** @param {number} count */
export const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/** @param {ArrayLike<number>[]} parts */
export function join(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((start, part) => (whole.set(part, start), start + part.length), 0);
  return whole;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const standard = btoa(String.fromCharCode(...bytes));
  return standard.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

/**
 * The length, the bytes, and at least one zero, up to a multiple of `unit`.
 * @param {Bytes} bytes
 * @param {number} unit
 */
export function frame(bytes, unit) {
  const zeros = new Uint8Array(unit - ((LENGTH_BYTES + bytes.length) % unit));
  return join([bytes.length >> 8, bytes.length & 255], bytes, zeros);
}

/** @param {Bytes} framed */
const framedLength = (framed) => framed[0] * 256 + framed[1];
/** @param {Bytes} framed */
export const unframe = (framed) => framed.slice(LENGTH_BYTES, LENGTH_BYTES + framedLength(framed));

/** Some chat apps cut a link at an unbroken run of about 300 such letters. */
const RUN = /([\w-]{80})([\w-])/g;

/** An invitation fits, and so can be pasted into a release that does not undo the breaks. */
const LONGEST_UNBROKEN = 296;

/**
 * Breaks up base64 by percent-encoding a letter now and then, which any reader of links undoes.
 * @param {string} text
 */
export const breakUp = (text) =>
  text.length <= LONGEST_UNBROKEN
    ? text
    : text.replace(
        RUN,
        (_, run, letter) => `${run}%${letter.charCodeAt(0).toString(16).toUpperCase()}`,
      );

/** @param {string} text from `breakUp`, perhaps encoded once more, or cut off */
export const joinUp = (text) =>
  text
    .replace(/%(?:25)?([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/%\d?(?=\W*$)/, '');

/**
 * Bytes as a part of a link. It always ends in "A", since chat apps leave a closing "-" or "_" out.
 * @param {Bytes} bytes
 */
export const pack = (bytes) => toBase64(frame(bytes, 3));

/**
 * The bytes at the start of a text. Whatever follows them, such as the rest of a sentence, is `rest`.
 * @param {string} text
 * @returns {{ bytes: Bytes, rest: string } | { fault: 'cut' | 'altered' }}
 */
export function unpack(text) {
  const letters = /^[\w-]*/.exec(text)?.[0] ?? '';
  const framed = fromBase64(letters.slice(0, letters.length - (letters.length % 4)));
  if (!(LENGTH_BYTES + framedLength(framed) < framed.length)) {
    return { fault: /^[\w-]*\W*$/.test(text) ? 'cut' : 'altered' };
  }
  const bytes = unframe(framed);
  const packed = pack(bytes);
  return text.startsWith(packed)
    ? { bytes, rest: text.slice(packed.length) }
    : { fault: 'altered' };
}
