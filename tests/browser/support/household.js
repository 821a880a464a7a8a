// Makes up a long history, from a fixed seed, as the game itself would have stored it.

import { readFileSync } from 'node:fs';

import { ROOT } from './site.js';

const PEOPLE = { Ann: 5_000_000_000_000, Ben: 5_000_000_000_001, Cy: 6_000_000_000_000 };
const LEVELS = ['rookie', 'casual', 'club', 'strong', 'master'];
const PAST_GAMES = 500;
const DAY_MS = 86_400_000;

/** @typedef {Record<string, Record<string, unknown>[]>} Facts by kind */

class Household {
  /** @type {Facts} */
  facts = {};
  size = 0;
  owner = PEOPLE.Ann;
  #state = 26;
  #time = Date.now() - 400 * DAY_MS;
  #today = Math.floor(Date.now() / DAY_MS);
  /** @type {{ id: string, moves: string, board?: string }[]} */
  #puzzles = JSON.parse(readFileSync(`${ROOT}assets/puzzles/puzzles.json`, 'utf8')).puzzles;
  /** @type {Record<string, number>} How many of each thing each person has done. */
  #done = {};

  /** @param {number} limit */
  below(limit) {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state % limit;
  }

  #id = () => 1e14 + this.below(1e7) * 1e7 + this.below(1e7);

  /** @param {string} what */
  #next(what) {
    const key = `${this.owner} ${what}`;
    return (this.#done[key] = (this.#done[key] ?? 0) + 1);
  }

  /**
   * @param {string} kind
   * @param {string | number} id
   * @param {object} value with its members in alphabetical order
   */
  add(kind, id, value = {}, owner = this.owner) {
    const time = (this.#time += 1000);
    (this.facts[kind] ??= []).push({ id: `${id}`, owner, order: time, time, ...value });
    this.size++;
  }

  result(id = this.#id(), rival = LEVELS[this.below(LEVELS.length)]) {
    const outcome = ['win', 'win', 'loss', 'loss', 'draw'][this.below(5)];
    const aided = this.below(4) === 0;
    this.add('results', id, { aided, board: '7x6', outcome, rival, side: 'red' });
    return { id, rival };
  }

  /** Graded, with a mistake that may have been practised. */
  game() {
    const { id, rival } = this.result();
    if (this.#next('game') <= PAST_GAMES) {
      const red = `here:${this.owner}`;
      this.add('history', id, { board: '7x6', gold: rival, moves: '1212121', red });
    }
    const { moves, board = '7x6' } = this.#puzzles[this.below(this.#puzzles.length)];
    const move = 1 + this.below(Math.min(moves.length, 12));
    const mistake = { best: Number(moves[move - 1]), lesson: 'block', move, reason: 'no-block' };
    this.add('reviews', id, { board, mistakes: [mistake], moves });
    if (this.below(3) > 0) return;
    const day = this.#today - this.below(20);
    this.add('tries', `${id}.${move - 1}.${day}`, { day, right: this.below(3) > 0 });
  }

  match() {
    const { id, rival } = this.result();
    this.add('lengths', id, { length: 'best-of-2' });
    this.result(id + 1, rival);
  }

  puzzle() {
    const puzzle = this.#puzzles[this.#next('puzzle') + 20];
    if (!puzzle) return;
    this.add('attempts', puzzle.id, { clean: this.below(3) > 0, rating: 400 + this.below(1500) });
    this.add('puzzles', puzzle.id);
  }

  daily() {
    const day = this.#today - this.#next('day');
    this.add('efforts', day, { hints: this.below(2), misses: this.below(3) });
    this.add('days', day);
  }

  run() {
    const answers = Array.from({ length: 3 + this.below(20) }, () => 1 + this.below(7)).join('');
    const word = `${10_000 + this.below(90_000)}`;
    const run = { answers, givenUp: false, spent: 180_000, timed: true, turn: this.#id(), word };
    this.add('runs', this.#id(), run);
  }
}

/**
 * Three people, of whom the first has done most.
 * @param {number} size about how many facts
 * @param {'mixed' | 'results'} mix
 */
export function household(size, mix) {
  const home = new Household();
  const { Ann, Ben, Cy } = PEOPLE;
  home.add('founders', Ann, {}, 0);
  for (const [name, id] of Object.entries(PEOPLE)) home.add('people', 'name', { name }, id);
  const doings = /** @type {const} */ ([
    'game',
    'game',
    'game',
    'game',
    'game',
    'puzzle',
    'puzzle',
    'daily',
    'match',
    'run',
  ]);
  while (home.size < size) {
    home.owner = mix === 'mixed' ? ([Ben, Cy][home.below(10)] ?? Ann) : Ann;
    home[mix === 'mixed' ? doings[home.below(doings.length)] : 'result']();
  }
  return home.facts;
}

/**
 * The first person's wins, losses and draws against a level.
 * @param {Facts} facts
 * @param {string} level
 */
export function scoreIn({ results }, level) {
  const games = results.filter(({ owner, rival }) => owner === PEOPLE.Ann && rival === level);
  return ['win', 'loss', 'draw'].map(
    (end) => games.filter(({ outcome }) => outcome === end).length,
  );
}

/** @param {Facts} facts */
function encode(facts, more = '') {
  const lists = Object.entries(facts).map(
    ([kind, list]) => `,\n"${kind}":[\n${list.map((fact) => JSON.stringify(fact)).join(',\n')}]`,
  );
  return `{"format":"four-in-a-row","version":3${more}${lists.join('')}}\n`;
}

/** @param {Facts} facts */
export const exportOf = (facts) => encode(facts, `,"exportedBy":${PEOPLE.Ann}`);

/** @param {Facts} facts */
export function filesOf(facts) {
  /** @param {Facts[string][number]} fact */
  const key = ({ owner, id }) => `${owner} ${id}`;
  return Object.fromEntries(
    Object.entries(facts).map(([kind, list]) => [
      `${kind}.v3.json`,
      encode({ [kind]: list.toSorted((a, b) => (key(a) < key(b) ? -1 : 1)) }),
    ]),
  );
}
