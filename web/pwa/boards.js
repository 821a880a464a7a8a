// Carries the weights of the boards that a player has fetched from one release to the next.

/* global ENGINE */

import { fetchWeights } from '../worker/weights.js';
import { keptFiles } from './kept.js';

const kept = keptFiles('boards');
const files = Object.values(ENGINE.data)
  .filter(({ onDemand }) => onDemand)
  .map((file) => ({ ...file, url: `assets/${file.url}` }));

/** For a new release, which must not take over without them. */
export async function renewBoards() {
  for (const file of files) {
    if (await kept.has(`-${file.board}-`)) await fetchWeights(file, kept);
  }
}

/** Once it has taken over. */
export const dropOldBoards = () => kept.dropAllBut(files.map(({ url }) => url));
