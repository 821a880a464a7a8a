// Reads the main thread's work per frame from a Chromium trace.

export const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'blink.user_timing',
];

/**
 * The main thread's CPU time from each frame to the next, in two kinds of stretch. `thinking` is the
 * tasks that start between the page's marks `thinking` and `replied`. `whole` goes from the task that
 * made the first of those to the mark `rested`.
 * @param {Buffer} trace
 */
export function workPerFrame(trace) {
  /** @type {{ name: string, pid: number, tid: number, ts: number, tdur?: number }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const main = events.find(({ name }) => name === 'thinking');
  const own = events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
  own.sort((a, b) => a.ts - b.ts);

  /** @param {string} end @param {boolean} withTap */
  function framesUntil(end, withTap) {
    /** @type {number[][]} */
    const turns = [];
    let within = false;
    let task = 0;
    for (const { name, tdur = 0 } of own) {
      if (name === 'RunTask') task = tdur / 1000;
      if (name === 'thinking') turns.push(withTap ? [task] : []);
      if (name === 'thinking' || name === end) within = name === 'thinking';
      if (within && name === 'RunTask') turns.at(-1)?.push(task);
      if (within && name === 'FireAnimationFrame') turns.at(-1)?.push(NaN);
    }
    return turns.flatMap(splitAtFrames);
  }
  return { thinking: framesUntil('replied', false), whole: framesUntil('rested', true) };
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
