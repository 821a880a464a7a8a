// A puzzle run's clock, score and misses, and the cover that lies over its board.

/** @import { Countdown, RunPanel } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId, element, renderList, setAttribute, setText } from '../dom.js';
import { createCover, createTicker, showCountdown, watchSight } from '../screen/countdown.js';
import { shareLink } from '../share.js';

/** @param {Shell} shell */
export function setUpRun(shell) {
  const disc = element('span');
  const score = element('b');
  const clock = element('b', { id: 'run-clock' });
  const misses = element('span', { id: 'run-misses' });
  const tally = element('span', { id: 'run-score' }, disc, score);
  const bar = element('div', { id: 'run-bar', hidden: true }, tally, clock, misses);
  const { cover, figure, caption } = createCover();
  // The status region tells of these as they matter, and whenever the player asks.
  bar.ariaHidden = 'true';
  byId('headline').before(bar);

  let ticking = false;
  const showTime = createTicker(
    shell,
    () => {
      const { time, news } = shell.ask('runs.clock');
      return { reading: time, news };
    },
    (/** @type {Countdown | undefined} */ time) => {
      showCountdown(clock, time);
      return ticking ? time?.lastsMs : undefined;
    },
  );

  /** @param {RunPanel} run */
  function render(run) {
    setAttribute(disc, 'class', run.side ? `disc ${run.side}` : '');
    setText(score, run.score > 0 ? String(run.score) : '');
    const marks = Array.from({ length: run.mostMisses }, (_, index) => index < run.misses);
    const create = () => element('i');
    renderList(misses, marks, create, (mark, missed) => mark.classList.toggle('missed', missed));
    setText(figure, run.cover?.figure ?? '');
    setText(caption, run.cover?.caption ?? '');
    cover.classList.toggle('celebrates', !!run.cover?.celebrates);
  }

  /** @param {'runs.pause' | 'runs.hide'} how */
  function pause(how) {
    if (!ticking) return;
    ticking = false;
    shell.call(how);
  }

  shell.onState(() => {
    const run = shell.panel('run');
    // Back, or a link that has opened on top.
    if (!run) pause('runs.pause');
    ticking = !!run?.ticking;
    // Its bar needs the room of the plates, which it does not have.
    byId('app').toggleAttribute('data-run', !!run);
    bar.toggleAttribute('hidden', !run?.side);
    cover.toggleAttribute('hidden', !run?.cover);
    showTime(run?.time);
    if (run) render(run);
  });
  watchSight(shell, ({ hidden, veiled }) => {
    if (hidden || veiled) pause('runs.hide');
  });
  shell.onSignal('runs.share', ({ link, text }) => void shareLink(link, text || undefined));
}
