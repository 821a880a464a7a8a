// The daily puzzle's date, and its result as text to share.

/** @import { DailyResult } from '#wasm/border.js' */

import { shareLink } from '../share.js';
import { locale, say } from '../text.js';

const DAY_MS = 86_400_000;
/** So that the line fits a phone. The sentence beside it has the whole count. */
const MOST_SYMBOLS = 5;

/** @param {number} day since 1970, already on the player's own calendar */
export function dateOf(day) {
  const style = /** @type {const} */ ({ day: 'numeric', month: 'short', timeZone: 'UTC' });
  return new Date(day * DAY_MS).toLocaleDateString(locale(), style);
}

/** @param {DailyResult['effort']} effort */
function describe(effort) {
  if (!effort) return `🟩 ${say('daily.share.solved')}`;
  const { misses, hints } = effort;
  const symbols = `${'🟥'.repeat(Math.min(misses, MOST_SYMBOLS))}${'💡'.repeat(Math.min(hints, MOST_SYMBOLS))}🟩`;
  /** @type {MessageKey[]} */
  const [unaided, aided] = misses
    ? ['daily.share.misses', 'daily.share.both']
    : ['daily.share.clean', 'daily.share.hints'];
  return `${symbols} ${say(hints ? aided : unaided, { ...effort })}`;
}

/** @param {DailyResult} result */
export function shareResult({ day, goal, effort, streak, link }) {
  const lines = [say('daily.share.heading', { date: dateOf(day) }), goal, describe(effort)];
  if (streak > 0) lines.push(say('daily.share.streak', { count: streak }));
  void shareLink(link, lines.join('\n'));
}
