// Usage: node scripts/lib/split.mjs BINARYEN_FOLDER MODULE -OLEVEL GATE...
//
// Splits MODULE.wasm into MODULE-first.wasm and MODULE-rest.wasm, which web/modules.js adds to it
// later. The first part is all that can run without calling a gate: a function whose name starts with
// a match for one of the GATE patterns. MODULE-linked.wasm is the module as the linker wrote it, which
// still says whose address each function and each table of pointers holds. Each part is then
// optimised at that level.

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { nameByLikeness } from './code-order.mjs';
import { moveLateData } from './late-data.mjs';
import { readReferences } from './relocations.mjs';

const ENABLED = ['bulk-memory', 'mutable-globals', 'nontrapping-float-to-int', 'sign-ext'];

const [binaryen, module, level, ...patterns] = process.argv.slice(2);
const gates = patterns.map((pattern) => new RegExp(`^(${pattern})`));

/**
 * @param {string} tool
 * @param {string[]} options
 */
function run(tool, ...options) {
  const features = ENABLED.map((feature) => `--enable-${feature}`);
  return execFileSync(join(binaryen, tool), [...features, ...options], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: 'pipe',
  });
}

/**
 * Undoes Binaryen's escapes.
 * @param {string} name
 */
const plain = (name) =>
  name.replace(/\\(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/** @param {string} name */
const isGate = (name) => gates.some((gate) => gate.test(plain(name)));

/**
 * Reads which functions each one calls by name, and those that are exported or have an address.
 * @param {string} file
 */
function readCalls(file) {
  /** @type {Map<string, string[]>} */
  const uses = new Map();
  /** @type {Record<string, string[]>} */
  const { imports, exports, table } = { imports: [], exports: [], table: [] };
  /** @type {string[]} */
  let callees = [];
  for (const line of run('wasm-dis', file).split('\n')) {
    const names = () => [...line.matchAll(/\$([^\s()]+)/g)].map(([, name]) => name);
    if (/^ \(import .*\(func /.test(line)) imports.push(names()[0]);
    else if (line.startsWith(' (func ')) uses.set(names()[0], (callees = []));
    else if (line.startsWith(' (elem ')) table.push(...names().slice(1));
    else if (/^ \((export|start) /.test(line)) exports.push(...names());
    else if (/^ +\((return_)?call \$/.test(line)) callees.push(names()[0]);
  }
  return { uses, imports, exports, table };
}

/**
 * All that `roots` lead to short of a gate, each with the first thing found to use it.
 * @param {string[]} roots
 * @param {Map<string, string[]>} uses
 */
function reach(roots, uses) {
  const reached = new Map(roots.filter((name) => !isGate(name)).map((name) => [name, '']));
  for (const [name] of reached) {
    for (const used of uses.get(name) ?? []) {
      if (!reached.has(used) && !isGate(used)) reached.set(used, name);
    }
  }
  return reached;
}

/** @param {string} reason */
function refuse(reason) {
  console.error(`error: cannot split ${module}.wasm: ${reason}`);
  process.exit(1);
}

/**
 * A gate that is inlined brings all that it calls into the first part.
 * @param {ReturnType<typeof readCalls>} calls
 */
function requireGates({ imports, uses }) {
  const names = [...imports, ...uses.keys()].map(plain);
  const lost = gates.findIndex((gate) => !names.some((name) => gate.test(name)));
  if (lost >= 0) refuse(`no function is the gate ${patterns[lost]}. It was renamed, or inlined.`);
}

const [first, rest] = [`${module}-first.wasm`, `${module}-rest.wasm`];
for (const part of [first, rest]) rmSync(part, { force: true });

const linked = readCalls(`${module}-linked.wasm`);
const functions = [...linked.imports, ...linked.uses.keys()];
requireGates(linked);
for (const [name] of reach(['__wasm_call_ctors'], linked.uses)) {
  const gate = linked.uses.get(name)?.find(isGate);
  if (gate) refuse(`${plain(name)} calls the gate ${plain(gate)} as the module starts.`);
}

// A function can be called through a pointer only after something has taken its address.
const roots = [...linked.exports];
const { references, constants } = readReferences(readFileSync(`${module}-linked.wasm`), functions);
for (const [user, used] of references) {
  if (user === undefined) roots.push(used);
  else if (linked.uses.has(user)) linked.uses.get(user)?.push(used);
  else linked.uses.set(user, [used]);
}
const early = reach(roots, linked.uses);

// Optimising has since merged functions, but each address is still the same slot.
const whole = readCalls(`${module}.wasm`);
requireGates(whole);
if (whole.table.length !== linked.table.length) refuse('optimising has changed its table.');
const pointed = whole.table.filter((_, slot) => early.has(linked.table[slot]));
const needed = reach([...whole.exports, ...pointed], whole.uses);
const later = [...whole.uses.keys()].filter((name) => !needed.has(name));

const reasons = [...early].map(([name, user]) => `${plain(name)}\tfor ${plain(user)}`);
writeFileSync(`${module}-first.txt`, reasons.join('\n'));
writeFileSync(`${module}-rest.txt`, later.join('\n'));
run('wasm-split', `${module}.wasm`, `--split-funcs=@${module}-rest.txt`, '-o1', first, '-o2', rest);
// Zeros compress better than the many segments that packing would make.
const optimising = [level, '--skip-pass=memory-packing'];
for (const part of [first, rest]) {
  // The link left identical functions apart, so that each gate kept its name.
  run('wasm-opt', part, '--duplicate-function-elimination', '-o', part);
  writeFileSync(part, nameByLikeness(readFileSync(part)));
  run('wasm-opt', part, '--reorder-functions-by-name', ...optimising, '-o', part);
}
moveLateData(first, rest, constants, (name) => early.has(name));
