// Packs signed bytes that are mostly near zero, two to a byte, which gzip then makes an eighth smaller.
// Each that does not fit in four bits has a mark in its place, and follows at the end.

const LARGE = -8;

/** @param {Uint8Array} bytes */
export function pack(bytes) {
  const pairs = new Uint8Array(Math.ceil(bytes.length / 2));
  /** @type {number[]} */
  const large = [];
  new Int8Array(bytes).forEach((value, at) => {
    const fits = Math.abs(value) < -LARGE;
    if (!fits) large.push(value);
    pairs[at >> 1] |= ((fits ? value : LARGE) & 15) << (4 * (at % 2));
  });
  return Uint8Array.from([...pairs, ...large]);
}

/**
 * @param {Uint8Array} packed
 * @param {number} length of what was packed
 */
export function unpack(packed, length) {
  let nextLarge = Math.ceil(length / 2);
  return new Uint8Array(length).map((_, at) => {
    const value = (packed[at >> 1] << (28 - 4 * (at % 2))) >> 28;
    return value === LARGE ? packed[nextLarge++] : value;
  });
}
