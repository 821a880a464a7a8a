// The subcommands that measure the levels, as a user runs them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const FOUR = fileURLToPath(new URL('../../build/native/four', import.meta.url));
const four = (command, input = '') =>
  execFileSync(FOUR, command.split(' '), { input, encoding: 'utf8' });

test('match counts repeated openings only when asked', () => {
  const [score, repeats] = four('match centre careful --games 2 --openings 7').split(/(?<=\n)/);
  assert.equal(score, four('match centre careful --games 2'));
  assert.equal(repeats, 'the same first four moves in 7 games: 7 as red, 7 as gold\n');
});

test('openings prints draws that solve takes, and the same that are made afresh', () => {
  const openings = four('openings');
  assert.equal(four('make-openings').replaceAll(' 7x6', ''), openings);
  const solved = four('solve', openings).trim().split('\n');
  assert.deepEqual(new Set(solved.map((line) => line.split(' ')[1])), new Set(['0']));
  assert.match(four('openings --board 8x7'), /^([1-8]+\n)+$/);
  assert.equal(four('openings --board 9x9'), '');
});

for (const [board, discs] of [
  ['7x6', 10],
  ['8x7', 22],
]) {
  const scored = readFileSync(
    new URL(`../fixtures/positions/${board}.txt`, import.meta.url),
    'utf8',
  );

  test(`the scored positions of ${board} are those that the documented commands make`, () => {
    const positions = four(`sample --board ${board} --discs ${discs}`);
    assert.equal(positions, scored.replace(/ .*/g, ''));
    const first = (text) => text.split(/(?<=\n)/, 20).join('');
    assert.equal(four(`analyse --board ${board}`, first(positions)), first(scored));
  });

  test(`Master keeps the result in 97% of the scored positions of ${board}`, () => {
    const report = four(`accuracy --level master --board ${board}`, scored);
    assert.ok(Number(report.match(/([\d.]+)%/)[1]) >= 97, report);
  });
}
