// Puts functions with like code side by side, since gzip looks back only 32 KB for a repeat.

import { encode, readBodies } from './relocations.mjs';

/** Functions are alike if they share runs of this many bytes, unless a run is in too many of them. */
const RUN = 6;
const COMMON = 100;
/** What a function has to say about the next one fades by 1/e over this many bytes. */
const FADING = 6000;

/** @param {Buffer} body */
function runsOf(body) {
  const count = Math.max(0, body.length - RUN + 1);
  return new Set(Array.from({ length: count }, (_, at) => body.readUIntLE(at, RUN)));
}

/**
 * Each next function is the one with the largest share of its runs in those just before.
 * @param {Buffer[]} bodies
 */
function chain(bodies) {
  const all = bodies.map((body, index) => ({ index, body, runs: runsOf(body), shared: 0 }));
  /** @type {Map<number, typeof all>} */
  const holders = new Map();
  for (const each of all) {
    for (const run of each.runs) holders.get(run)?.push(each) ?? holders.set(run, [each]);
  }

  const share = (/** @type {typeof all[0]} */ { shared, runs }) => shared / (runs.size + 10);
  const order = [];
  while (all.length > 0) {
    const next = all.reduce((best, each) => (share(each) > share(best) ? each : best));
    all.splice(all.indexOf(next), 1);
    order.push(next.index);
    const fade = Math.exp(-next.body.length / FADING);
    for (const each of all) each.shared *= fade;
    for (const run of next.runs) {
      const alike = holders.get(run) ?? [];
      if (alike.length < COMMON) for (const each of alike) each.shared += 1 / alike.length;
    }
  }
  return order;
}

/** @param {number[]} bytes */
const counted = (bytes) => encode(bytes.length).concat(bytes);
/** @param {string} text */
const name = (text) => counted([...Buffer.from(text)]);

/**
 * Names each function after its place in that order, for Binaryen's `--reorder-functions-by-name`.
 * @param {Buffer<ArrayBuffer>} wasm a module without names
 */
export function nameByLikeness(wasm) {
  const [CUSTOM_SECTION, FUNCTION_NAMES] = [0, 1];
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = imports.filter(({ kind }) => kind === 'function').length;
  const order = chain(readBodies(wasm));
  const places = [...Array(imported).keys(), ...order.map((_, at) => imported + order.indexOf(at))];
  const names = places.flatMap((place, index) => [
    ...encode(index),
    ...name(`${place}`.padStart(6, '0')),
  ]);
  const section = name('name').concat(FUNCTION_NAMES, counted(encode(places.length).concat(names)));
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION].concat(counted(section)))]);
}
