// Reads which functions and data name which others, from a module linked with --emit-relocs.
// The format is that of "Linking.md" in WebAssembly's tool conventions.

const SECTIONS = { custom: 0, code: 10, data: 11 };
const SYMBOLS = { function: 0, data: 1, section: 3 };
const FLAGS = { undefined: 0x10, named: 0x40 };
const SEGMENT_INFO = 5;
const SYMBOL_TABLE = 8;
const TYPE_RELOCATION = 6;
const HAS_ADDEND = new Set([3, 4, 5, 8, 9, 11, 21, 23]);

/** @typedef {{ start: number, end: number }} Span of bytes within a section */

/** @typedef {{ name: string, address: number, bytes: Buffer }} Constant */

/**
 * LEB128, in a form that reads the same with a sign or without.
 * @param {number} value
 * @returns {number[]}
 */
export const encode = (value) =>
  value < 64 ? [value] : [(value & 127) | 128, ...encode(value >> 7)];

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** @returns {Span} of bytes that follow their count */
  span() {
    const size = this.number();
    return { start: this.at, end: (this.at += size) };
  }

  block() {
    const { start, end } = this.span();
    return new Reader(this.bytes.subarray(start, end));
  }

  /**
   * @template T
   * @param {() => T} read
   */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  /** Reads the rest as blocks, by their kind or, for a custom section, by its name. */
  parts() {
    /** @type {Record<string, Reader>} */
    const parts = {};
    while (this.at < this.bytes.length) {
      const [kind, block] = [this.number(), this.block()];
      parts[kind === SECTIONS.custom ? String(block.block().bytes) : kind] = block;
    }
    return parts;
  }
}

/**
 * @param {Reader} data the data section
 * @returns {(Span & { address: number })[]}
 */
function readSegments(data) {
  return data.list(() => {
    // The flags, and the three parts of the expression that gives its address.
    const [, , address] = [data.number(), data.number(), data.number(), data.number()];
    return { address, ...data.span() };
  });
}

/**
 * The code of each function that any module defines.
 * @param {Buffer} wasm
 */
export function readBodies(wasm) {
  const code = new Reader(wasm.subarray(8)).parts()[SECTIONS.code];
  return code.list(() => code.block().bytes);
}

/**
 * The initial memory of any module, as views into `wasm`.
 * @param {Buffer} wasm
 */
export function readMemory(wasm) {
  const data = new Reader(wasm.subarray(8)).parts()[SECTIONS.data];
  return readSegments(data).map(({ address, start, end }) => ({
    address,
    bytes: data.bytes.subarray(start, end),
  }));
}

/**
 * @param {Buffer} wasm
 * @param {string[]} functions the name of each, imports first
 * @returns {{ references: [string | undefined, string][], constants: Constant[] }} each user, if it
 *   is a function or an object of data, with what it calls or takes the address of; and the objects
 *   that are read-only, which may overlap
 */
export function readReferences(wasm, functions) {
  const sections = new Reader(wasm.subarray(8)).parts();
  const { [SECTIONS.code]: code, [SECTIONS.data]: data, linking } = sections;

  const bodies = code.list(() => code.span());
  const defined = functions.slice(-bodies.length);
  const segments = readSegments(data);

  linking.number();
  const { [SYMBOL_TABLE]: table, [SEGMENT_INFO]: info } = linking.parts();
  const segmentNames = info.list(() => [`${info.block().bytes}`, info.number(), info.number()][0]);
  /** @type {Constant[]} */
  const constants = [];
  /** @type {(Span & { name: string })[]} */
  const objects = [];
  const symbols = table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind === SYMBOLS.data) {
      const name = `${table.block().bytes} (data ${objects.length})`;
      if (flags & FLAGS.undefined) return undefined;
      const [segment, offset, size] = [table.number(), table.number(), table.number()];
      // Data that is all zeros has no segment.
      const start = (segments[segment]?.start ?? Infinity) + offset;
      objects.push({ name, start, end: start + size });
      if (segmentNames[segment] === '.rodata') {
        const bytes = data.bytes.subarray(start, start + size);
        constants.push({ name, address: segments[segment].address + offset, bytes });
      }
      return name;
    }
    const index = table.number();
    if (kind !== SYMBOLS.section && (flags & FLAGS.named || !(flags & FLAGS.undefined)))
      table.span();
    return kind === SYMBOLS.function ? functions[index] : undefined;
  });

  /**
   * @param {Reader} section
   * @param {(Span & { name: string })[]} users
   */
  function readSection(section, users) {
    section.number();
    return section
      .list(() => {
        const [type, offset, index] = [section.number(), section.number(), section.number()];
        if (HAS_ADDEND.has(type)) section.number();
        if (type === TYPE_RELOCATION) return [];
        if (index >= symbols.length) throw new Error(`A relocation names no symbol: ${index}`);
        const used = symbols[index];
        if (used === undefined) return [];
        const holders = users.filter(({ start, end }) => start <= offset && offset < end);
        return (holders.length > 0 ? holders : [undefined]).map(
          (user) => /** @type {[string | undefined, string]} */ ([user?.name, used]),
        );
      })
      .flat();
  }

  const named = bodies.map((body, index) => ({ ...body, name: defined[index] }));
  const references = [
    ...readSection(sections['reloc.CODE'], named),
    ...readSection(sections['reloc.DATA'], objects),
  ];
  return { references, constants };
}
