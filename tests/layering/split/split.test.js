// Splits sample.cpp, and runs its first part alone. It needs Emscripten on the path.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { startModule } from '../../../web/modules.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'four-split-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (tool, ...words) =>
  execFileSync(tool, words, { cwd: scratch, encoding: 'utf8' }).trim();
const binaryen = join(run('em-config', 'BINARYEN_ROOT'), 'bin');

function link(module, ...options) {
  const linked = `${module}-linked.wasm`;
  const bare = ['--no-entry', '--oformat=bare', '-Wno-experimental', '-g2'];
  const relocated = '-Wl,--emit-relocs,--strip-debug,--keep-section=name';
  run(
    'em++',
    '-Oz',
    '-fno-exceptions',
    ...bare,
    relocated,
    ...options,
    here('sample.cpp'),
    '-o',
    linked,
  );
  run(
    join(run('em-config', 'LLVM_ROOT'), 'llvm-objcopy'),
    '-Rlinking',
    '-Rreloc.*',
    linked,
    `${module}.wasm`,
  );
}

function split(module, gate) {
  const script = here('../../../scripts/lib/split.mjs');
  return spawnSync('node', [script, binaryen, module, '-Oz', gate], {
    cwd: scratch,
    encoding: 'utf8',
  });
}

link('sample');

test('the first part holds all that it can reach, and the rest all behind a gate', async () => {
  assert.equal(split('sample', 'late::makeFeature').stderr, '');
  const part = (name) => new Response(readFileSync(join(scratch, `sample-${name}.wasm`)));
  const env = new Proxy({}, { get: (_, name) => () => assert.fail(`${name} was called`) });
  const create = ({ instantiateWasm }) =>
    new Promise((done) => instantiateWasm({ env, wasi_snapshot_preview1: env }, done));
  const { module, addRest } = await startModule(create, part('first'));
  const { exports } = module;
  exports.__wasm_call_ctors();
  assert.deepEqual([exports.byVirtualCall(), exports.byPointer(), exports.byCallback()], [1, 2, 3]);
  assert.throws(() => exports.byGate(), /before the rest/);
  assert.match(readFileSync(join(scratch, 'sample-rest.txt'), 'utf8'), /Answering<4>::answer/);
  const text = (address, length) => `${Buffer.from(exports.memory.buffer, address, length)}`;
  assert.equal(text(exports.earlyWords(), 5), 'early');
  assert.ok(!readFileSync(join(scratch, 'sample-first.wasm')).includes('late and'));
  await addRest(part('rest'));
  assert.equal(text(exports.lateWords(), 14), 'late and early');
  assert.equal(exports.byGate(), 4);
});

test('a gate that is not there fails the build', () => {
  const { status, stderr } = split('sample', 'late::makeActivity');
  assert.equal(status, 1);
  assert.match(stderr, /no function is the gate late::makeActivity/);
  assert.ok(!existsSync(join(scratch, 'sample-first.wasm')));
});

test("a gate that a global's constructor calls fails the build", () => {
  link('hasty', '-DGATE_AT_START');
  const { status, stderr } = split('hasty', 'late::makeFeature');
  assert.equal(status, 1);
  assert.match(stderr, /calls the gate late::makeFeature\(\) as the module starts/);
});
