import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const BUILD = fileURLToPath(new URL('../../build/native', import.meta.url));

test('an installed four uses its own data, even when moved and run through a link', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'four install '));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync('cmake', ['--install', BUILD, '--prefix', join(folder, 'prefix')]);
  renameSync(join(folder, 'prefix'), join(folder, 'moved'));
  symlinkSync(join(folder, 'moved/bin/four'), join(folder, 'four'));
  const four = (command, input) =>
    spawnSync(join(folder, 'four'), [command], { cwd: folder, input, encoding: 'utf8' });

  const solved = four('solve', '-\n');
  assert.equal(solved.stderr, '');
  assert.match(solved.stdout, /^- 1 /);
  assert.ok(four('puzzles').stdout.trim().split('\n').length >= 500);

  // Were it reading the checkout's data instead, it would not miss these.
  rmSync(join(folder, 'moved/share'), { recursive: true });
  assert.match(four('solve', '445566\n').stderr, /book is missing/);
  assert.notEqual(four('puzzles').status, 0);
});
