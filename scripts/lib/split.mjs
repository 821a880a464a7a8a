// Usage: node scripts/lib/split.mjs BINARYEN_FOLDER WASM_FOLDER MODULE
//
// Splits MODULE.wasm into MODULE-first.wasm, which plays the first game, and MODULE-rest.wasm, which
// web/modules.js adds to it later. docs/building.md gives the rules that keep this sound.

import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * `late` is code, and templates made for it, that the first part reaches only through pointers.
 * `gate` is functions that it calls by name, but never before the rest has come.
 * @type {Record<string, { late: RegExp, gate: RegExp }>}
 */
const RULES = {
  page: {
    late: /four::(review|study|learn|course|friends)::/,
    gate: /^four::\w+::makeFeature\\28/,
  },
  engine: { late: /four::(search|coach|worker::solving)::/, gate: /^four::search::Solver::/ },
};

const ENABLED = ['bulk-memory', 'mutable-globals', 'nontrapping-float-to-int', 'sign-ext'];

const [binaryen, folder, module] = process.argv.slice(2);
const { late, gate } = RULES[module];
const [whole, first, rest, list] = ['.wasm', '-first.wasm', '-rest.wasm', '-rest.txt'].map((end) =>
  join(folder, module + end),
);

/**
 * @param {string} tool
 * @param {string[]} options
 */
function run(tool, ...options) {
  const features = ENABLED.map((feature) => `--enable-${feature}`);
  return execFileSync(join(binaryen, tool), [...features, ...options], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
}

/** Reads which functions each one calls by name, and those that can be entered from elsewhere. */
function readCalls() {
  /** @type {Map<string, string[]>} */
  const calls = new Map();
  /** @type {string[]} */
  const entries = [];
  /** @type {string[]} */
  let callees = [];
  for (const line of run('wasm-dis', whole).split('\n')) {
    const names = () => [...line.matchAll(/\$([^\s()]+)/g)].map(([, name]) => name);
    if (line.startsWith(' (func ')) calls.set(names()[0], (callees = []));
    else if (line.startsWith(' (elem ')) entries.push(...names().filter((n) => !late.test(n)));
    else if (/^ \((export|start) /.test(line)) entries.push(...names());
    else if (/^ +\((return_)?call \$/.test(line)) callees.push(names()[0]);
  }
  return { calls, entries };
}

const { calls, entries } = readCalls();
const needed = new Set(entries);
for (const name of needed) {
  for (const callee of calls.get(name) ?? []) if (!gate.test(callee)) needed.add(callee);
}
const later = [...calls.keys()].filter((name) => !needed.has(name));
if (!later.some((name) => late.test(name))) throw new Error(`${whole} has no function names`);

writeFileSync(list, later.join('\n'));
for (const part of [first, rest]) rmSync(part, { force: true });
// Functions with like names have like code, which compresses better side by side.
run('wasm-opt', whole, '--reorder-functions-by-name', '--debuginfo', '-o', first);
run('wasm-split', first, `--split-funcs=@${list}`, '-o1', first, '-o2', rest);
// The link left identical functions apart: merged, a late one could stand in for an early one.
for (const part of [first, rest]) {
  run('wasm-opt', part, '--duplicate-function-elimination', '-o', part);
}
