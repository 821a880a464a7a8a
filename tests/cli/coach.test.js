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

test('four hint says what goes wrong in the most tempting worse column, if there is one', () => {
  const [blocked, opening, lost] = four(['hint'], '17171\n44444333\n4132414411323\n').answers;
  assert.equal(blocked.instead.column, 7);
  assert.equal(blocked.instead.text, 'Why not column 7? It leaves Red a win in column 1.');
  assert.notEqual(opening.reason, 'only-win');
  assert.match(opening.instead.text, new RegExp(`Gold .*column ${opening.instead.reply}`));
  assert.equal(lost.instead, null);
});

test('four hint --json answers a bad line with its cause, whatever its bytes', () => {
  const input = Buffer.from('4\xff\n1212121\n17171\n', 'latin1');
  const { answers, status } = four(['hint', '--json'], input);
  assert.deepEqual(
    answers.map((answer) => 'error' in answer),
    [true, true, false],
  );
  assert.match(answers[1].error, /already over/);
  assert.equal(answers[2].instead.column, 7);
  assert.equal(status, 1);
});

test('four hint calls an unproven result unknown', () => {
  const [{ result, score, text }] = four(['hint', '--board', '8x7'], '18\n').answers;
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
  assert.equal(answers[1].turningPoint, null);
  assert.equal(status, 0);
});

test('four review flags what a teacher would, and the turning point is the loser’s', () => {
  for (const [board, game, turningPoint, reason] of [
    ['7x6', '444147414', 8, 'no-block'],
    ['7x6', '44444431516', 8, 'allows-double-threat'],
    ['7x6', '44141474', 7, 'no-block'],
    ['7x6', '4444443231313', 12, 'no-block'],
    ['8x7', '84851133455544356558666', 6, 'missed-double-threat'],
  ]) {
    const [review] = four(['review', '--board', board], `${game}\n`).answers;
    const move = review.moves[turningPoint - 1];
    assert.deepEqual(
      [review.turningPoint, move.mistake, move.reason],
      [turningPoint, true, reason],
    );
    assert.match(review.summary, new RegExp(`^Turning point: move ${turningPoint}\\. .*best move`));
  }
});

test('four review names the move that decided the game, and praises only a real choice', () => {
  const games = ['4544445455227333372255773322', '1574655324244637', '44141474', '4444443231313'];
  const { answers } = four(['review'], `${games.join('\n')}\n`);
  const before = (game, move) => game.slice(0, move - 1) || '-';
  const columnsAt = (game, move) =>
    spawnSync(FOUR, ['analyse'], { input: `${before(game, move)}\n`, encoding: 'utf8' })
      .stdout.trim()
      .split(/\s+/)
      .slice(1)
      .map(Number);
  const bestOf = (scores) => Math.max(...scores.filter((score) => Math.abs(score) < 50));

  assert.deepEqual([answers[0].turningPoint, answers[1].turningPoint], [7, 11]);
  for (const { position: game, decided, keyMoves, praised, summary } of answers) {
    let last = game.length - 1;
    while (bestOf(columnsAt(game, last)) < 0) last -= 2;
    assert.equal(decided, last, game);
    assert.match(summary, new RegExp(`move ${decided}\\b`));
    assert.ok(keyMoves.length <= 3 && keyMoves.includes(decided));
    const scores = columnsAt(game, praised);
    assert.equal(scores[game[praised - 1] - 1], bestOf(scores));
    assert.ok(scores.some((score) => score > -50 && score < bestOf(scores)));
  }
});

test('four review is kind to a loser who played best throughout', () => {
  const [{ line }] = four(['hint'], '-\n').answers;
  const [review] = four(['review'], `${line.join('')}\n`).answers;
  assert.equal(line.length, 41);
  assert.equal(review.turningPoint, null);
  assert.match(review.summary, /^Gold could not have played better\./);
});

test('four hint keeps a distant loss out of its advice', () => {
  const [{ result, title, text, exact }] = four(['hint'], '4\n').answers;
  assert.equal(result, 'loss');
  assert.doesNotMatch(`${title} ${text}`, /win|los/);
  assert.match(exact, /Red can win in 20/);
});

test('four audit-reviews finds every blunder of a careless player flagged', () => {
  const args = ['audit-reviews', '--level', 'casual', '--games', '20'];
  const { stdout, status } = spawnSync(FOUR, args, { encoding: 'utf8' });
  assert.match(stdout, /^casual on 7x6: 20 games, \d+ moves, [1-9]\d+ blunders, .* 0 failures/);
  assert.equal(status, 0);
});
