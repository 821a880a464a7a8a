// The published puzzles, and how a player gets through one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { ROOT } from './site.js';

/** @import { Game } from './game.js' */
/** @typedef {{ id: string, moves: string, turns: number, solutions: number[], daily?: number }} Puzzle */

/** @type {Puzzle[]} */
export const PUZZLES = JSON.parse(
  readFileSync(`${ROOT}assets/puzzles/puzzles.json`, 'utf8'),
).puzzles;

/** @param {(puzzle: Puzzle) => boolean} wanted */
export function findPuzzle(wanted) {
  const puzzle = PUZZLES.find(wanted);
  assert.ok(puzzle);
  return puzzle;
}

/** @param {string} date such as '2026-03-08' */
export const dailyOn = (date) =>
  findPuzzle(({ daily }) => daily === (Date.parse(date) / 864e5) % 364);

/**
 * Waits for the board to show a puzzle's start, and returns it.
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
export async function showsPuzzle(game, { moves }) {
  const columns = Array(7).fill('');
  [...moves].forEach((column, index) => (columns[Number(column) - 1] += 'rg'[index % 2]));
  await game.hasBoard(columns);
  return columns;
}

/**
 * Plays a puzzle to its end with the keys, knowing only what the status region says.
 * @param {Game} game
 */
export async function solveByEar(game) {
  for (let solved = false; !solved;) {
    await game.ready();
    let column = '';
    for (const step of [/The idea/, /Two moves to compare|Play column/, /Play column (\d)/]) {
      await game.page.keyboard.press('h');
      [, column] = await game.says(step);
    }
    await game.play(column);
    const { input } = await game.says(/is right|Solved/);
    solved = input.includes('Solved');
  }
}
