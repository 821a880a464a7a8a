import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const FOUR = fileURLToPath(new URL('../../build/native/four', import.meta.url));

function four(args, input) {
  const { stdout, stderr, status } = spawnSync(FOUR, args, { input, encoding: 'utf8' });
  const lines = stdout.split('\n').filter(Boolean);
  return { answers: lines.map((line) => JSON.parse(line)), stderr, status };
}

test('four hint prints the column, result, reason and text, and goes on after a bad line', () => {
  const { answers, stderr, status } = four(['hint'], '112233\n1212121\n4455\n454445465676677\n');
  assert.deepEqual(
    answers.map(({ column, result, reason }) => [column, result, reason]),
    [
      [4, 'win', 'win'],
      [3, 'win', 'double-threat'],
      [3, 'loss', 'block'],
    ],
  );
  assert.equal(
    answers[1].text,
    'You could then win in column 2 or column 6. Gold can block only one.',
  );
  assert.match(stderr, /line 2: The game is already over/);
  assert.notEqual(status, 0);
});

test('four hint calls an unproven result unknown', () => {
  const [{ result, score, text }] = four(['hint', '--board', '8x7'], '-\n').answers;
  assert.deepEqual([result, score], ['unknown', null]);
  assert.match(text, /estimate/);
});

test('four review grades each move of a game, finished or not', () => {
  const { answers, status } = four(['review'], '445517623\n-\n');
  assert.deepEqual(
    answers[0].moves.slice(4).map(({ column, grade, best }) => [column, grade, best]),
    [
      [1, 'losing-move', 3],
      [7, 'losing-move', 3],
      [6, 'losing-move', 3],
      [2, 'losing-move', 3],
      [3, 'best', 3],
    ],
  );
  assert.match(answers[0].moves[7].text, /^It leaves Red a win in column 3\./);
  assert.deepEqual(answers[1].moves, []);
  assert.equal(status, 0);
});
