// Moves the constants that only the rest of a module reads out of its first part. The rest shares
// the first part's memory, and writes them there as it is instantiated.

/** @import { Constant } from './relocations.mjs' */

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

import { encode, readMemory } from './relocations.mjs';

const [DATA_SECTION, I32_CONST, END] = [11, 0x41, 0x0b];

/**
 * @param {Constant[]} constants
 * @param {(name: string) => boolean} isEarly
 * @returns {Map<number, number>} the bytes that no early constant shares, by their address
 */
function lateBytes(constants, isEarly) {
  /** @type {Map<number, number>} */
  const late = new Map();
  for (const { address, bytes } of constants) {
    bytes.forEach((byte, offset) => late.set(address + offset, byte));
  }
  for (const { address, bytes } of constants.filter(({ name }) => isEarly(name))) {
    bytes.forEach((_, offset) => late.delete(address + offset));
  }
  return late;
}

/**
 * @param {string} first
 * @param {string} rest a file with no data of its own
 * @param {Constant[]} constants
 * @param {(name: string) => boolean} isEarly
 */
export function moveLateData(first, rest, constants, isEarly) {
  const late = lateBytes(constants, isEarly);
  // Zeros cost next to nothing once the file is compressed.
  const wasm = readFileSync(first);
  for (const { address, bytes } of readMemory(wasm)) {
    bytes.forEach((_, offset) => void (late.has(address + offset) && (bytes[offset] = 0)));
  }
  writeFileSync(first, wasm);

  const starts = [...late.keys()].filter((address) => !late.has(address - 1)).sort((a, b) => a - b);
  const segments = starts.flatMap((start) => {
    const run = [];
    for (let byte; (byte = late.get(start + run.length)) !== undefined;) run.push(byte);
    return [0, I32_CONST, ...encode(start), END, ...encode(run.length)].concat(run);
  });
  const body = encode(starts.length).concat(segments);
  appendFileSync(rest, Buffer.from([DATA_SECTION, ...encode(body.length)].concat(body)));
}
