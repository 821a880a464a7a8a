/**
 * FNV-1a. The browser's own digests are missing on plain HTTP, and `fetch` with `integrity` hides a
 * download's progress.
 * @param {Uint8Array} bytes
 */
export function checksumOf(bytes) {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
