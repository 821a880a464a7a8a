// Perfect on the big board, as a user runs it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const FOUR = fileURLToPath(new URL('../../build/native/four', import.meta.url));
const SEED = process.env.FOUR_SEED ?? '1';

const four = (command, input = '') =>
  spawnSync(FOUR, `${command} --board 8x7`.split(' '), { input, encoding: 'utf8' });

function perfect(moves) {
  const { stdout, stderr } = four(`move --level perfect --seed ${SEED}`, moves);
  assert.equal(stderr, '', moves);
  return stdout.trim().at(-1);
}

const master = (moves) => four(`move --level master --seed ${SEED}`, moves).stdout.trim().at(-1);

function hinted(moves) {
  const hint = JSON.parse(four('hint', moves).stdout);
  assert.equal(hint.result, 'win', moves);
  return hint.column;
}

/** Plays on from `moves`, and returns who won. */
function winner(moves, red, gold) {
  while (four('move --level rookie', moves || '-').status === 0) {
    moves += (moves.length % 2 === 0 ? red : gold)(moves || '-');
  }
  const drawn = four('solve', moves).stdout.split(' ')[1] === '0';
  return drawn ? 'nobody' : ['gold', 'red'][moves.length % 2];
}

test('a seeded sample of the repertoire holds against every reply', () => {
  const { stdout, stderr } = four(`check-repertoire --from - 1 2 3 4 --lines 1 --seed ${SEED}`);
  assert.equal(stderr, '');
  assert.match(stdout, /^[1-9]\d+ entries .* 0 faults$/m);
});

test('Perfect beats Master as red, and as gold once red has opened at the edge', () => {
  assert.equal(winner('', perfect, master), 'red');
  assert.equal(winner('8', master, perfect), 'gold');
});

test('following hints as red beats Perfect', () => {
  assert.equal(winner('', hinted, perfect), 'red');
});

test('Perfect says when it has had to guess', () => {
  const { stdout, stderr, status } = four('move --level perfect', '11\n');
  assert.match(stdout, /^11 [1-8]\n$/);
  assert.match(stderr, /line 1: warning: Perfect could not prove/);
  assert.equal(status, 0);
});
