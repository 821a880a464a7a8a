// The solver's subcommands, as a user runs them.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const FOUR = fileURLToPath(new URL('../../build/native/four', import.meta.url));
const run = (words, input = '') => spawnSync(FOUR, words, { input, encoding: 'utf8' });
const nodesOf = ({ stdout }) => stdout.match(/(?<=^\S+ \S+ )\d+/gm).map(Number);

const folder = mkdtempSync(join(tmpdir(), 'four-solver-'));
after(() => rmSync(folder, { recursive: true }));

test('solve remembers between lines unless it is told to start cold', () => {
  const twice = '475772722323\n475772722323\n';
  const warm = run(['solve', '--no-book'], twice);
  assert.match(warm.stdout, /^(475772722323 4 \d+ \d+\n){2}$/);
  const [nodes] = nodesOf(warm);
  assert.deepEqual(nodesOf(warm), [nodes, 0]);
  assert.deepEqual(nodesOf(run(['solve', '--no-book', '--cold'], twice)), [nodes, nodes]);
});

test('several threads give the scores that one does', () => {
  const lines = '7437663362\n475772722323\n';
  const solved = run(['solve', '--no-book', '--threads', '3'], lines).stdout;
  assert.match(solved, /^7437663362 0 \d+ \d+\n475772722323 4 \d+ \d+\n$/);
  assert.equal(run(['analyse', '--threads', '3'], lines).stdout, run(['analyse'], lines).stdout);
  for (const threads of ['0', '257', 'many']) {
    const refused = run(['solve', '--threads', threads], lines);
    assert.match(refused.stderr, /--threads/);
    assert.equal(refused.stdout, '');
  }
});

test('analyse scores a win with the last disc, and marks full columns', () => {
  const moves = '21113141657234567765432765432234567765432';
  assert.equal(run(['analyse', '--no-book'], moves).stdout, `${moves} 1 - - - - - -\n`);
});

test('bench times a peer beside the solver, and fails on a wrong score', () => {
  const set = join(folder, 'pair.txt');
  writeFileSync(set, '226744515337 7\n475772722323 4\n');
  const right = run(['bench', set, '--peer', `"${FOUR}" solve --no-book --cold`]);
  const [, own, peer] = right.stdout.split('\n').map((row) => row.split(/ +/).slice(0, 3));
  assert.deepEqual(own.slice(0, 2), ['pair', '2']);
  assert.deepEqual(peer, own);
  assert.equal(right.status, 0);

  writeFileSync(set, '226744515337 6\n');
  const wrong = run(['bench', set]);
  assert.match(wrong.stderr, /four disagrees with the scores in/);
  assert.equal(wrong.status, 1);
});

test('make-book says at once when it cannot keep its progress', () => {
  const progress = join(folder, 'missing', 'progress.txt');
  const { stderr, status } = run(['make-book', join(folder, 'book'), '--progress', progress]);
  assert.equal(stderr, `four: cannot write ${progress}\n`);
  assert.equal(status, 1);
});

test('extend-book adds slow positions to a whole book, once, and refuses any other file', () => {
  const book = join(folder, 'extended.book');
  copyFileSync(new URL('../../assets/book/7x6.book', import.meta.url), book);
  const extend = () => run(['extend-book', book, '--positions', '8', '--nodes', '0']);
  assert.match(extend().stdout, /^[1-9]\d* positions added\n$/);
  assert.equal(extend().stdout, '0 positions added\n');

  writeFileSync(book, 'no book');
  const { stderr, status } = extend();
  assert.equal(stderr, `four: ${book}: the file is not an opening book\n`);
  assert.equal(status, 1);
});

test('bench takes only the first positions when told, and refuses an empty set', () => {
  const set = join(folder, 'limited.txt');
  writeFileSync(set, '226744515337 7\n\n475772722323 4\nnonsense\n');
  assert.match(run(['bench', set, '--limit', '2']).stdout, /^limited +2 /m);
  writeFileSync(set, '\n');
  assert.equal(run(['bench', set]).stderr, `four: ${set}: it holds no positions\n`);
});

test('an early 9x9 position gets a brief look, which finds a short win', () => {
  const solved = run(['solve', '--board', '9x9'], '-\n7788\n');
  assert.match(solved.stdout, /^7788 38 \d+ \d+\n$/);
  assert.match(solved.stderr, /line 1: Gave up on -: with so few discs/);
  assert.equal(run(['analyse', '--board', '9x9'], '7788\n').stdout, '7788 ? ? ? ? ? 38 ? ? ?\n');
});

test('--seconds gives up on a hard position, and goes on to the next', () => {
  for (const command of ['solve', 'analyse']) {
    const words = [command, '--board', '8x7', '--seconds', '0.2'];
    const hard = run(words, '-\n');
    const message = 'Gave up on -: the time that --seconds allows has run out.';
    assert.deepEqual([hard.stdout, hard.stderr], ['', `four: line 1: ${message}\n`]);
    assert.equal(hard.status, 1);
    assert.match(run(words, '-\n4141511\n').stdout, /^4141511 /);
  }
  for (const seconds of ['0', 'nan', 'soon']) {
    assert.match(run(['solve', '--seconds', seconds]).stderr, /is not a number above 0/);
  }
});

test(
  'a terminal shows the progress of a long search',
  { skip: process.platform !== 'linux' },
  () => {
    const command = `echo - | "${FOUR}" analyse --board 8x7 --seconds 3`;
    const { stdout } = spawnSync('script', ['-qc', command, '/dev/null'], { encoding: 'utf8' });
    assert.match(stdout, /Solving column 1: \d+ s, \d+ million nodes\r.\[Kfour: line 1: Gave up/);
  },
);
