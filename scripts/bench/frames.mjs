// Reads the main thread's work per frame from a Chromium trace.

export const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'blink.user_timing',
];

/**
 * The main thread's CPU time from each frame to the next, between the page's marks `thinking` and
 * `replied`.
 * @param {Buffer} trace
 */
export function workPerFrame(trace) {
  /** @type {{ name: string, pid: number, tid: number, ts: number, tdur?: number }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const main = events.find(({ name }) => name === 'thinking');
  const own = events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
  /** @type {number[][]} */
  const turns = [];
  let thinking = false;
  for (const { name, tdur = 0 } of own.sort((a, b) => a.ts - b.ts)) {
    const frames = turns.at(-1) ?? [];
    if (name === 'thinking') turns.push([]);
    if (name === 'thinking' || name === 'replied') thinking = name === 'thinking';
    if (thinking && name === 'RunTask') frames.push(tdur / 1000);
    if (thinking && name === 'FireAnimationFrame') frames.push(NaN);
  }
  return turns.flatMap(splitAtFrames);
}

/** @param {number[]} tasks durations, with NaN just after each task that drew a frame */
function splitAtFrames(tasks) {
  const frames = [];
  let work = 0;
  for (const task of tasks) {
    if (!Number.isNaN(task)) {
      work += task;
    } else if (work > 0) {
      frames.push(work);
      work = 0;
    }
  }
  return frames;
}
