// Drives the view: frames only while something moves, and a new canvas if WebGL is lost.

/** @import { Cue } from '../feedback.js' */
/** @import { Shell } from '../shell.js' */

import { byId, onVisible } from '../dom.js';
import { msUntilSettled } from '../input/gesture.js';
import { BOXES, fitCanvas, onPixelRatioChange, renewCanvas } from './canvas.js';
import { onSystemLookChange, readLook } from './look.js';

/** A device that keeps losing its context is better off drawing in software. */
const MAX_CONTEXT_LOSSES = 2;
/** Longer than the pause between one disc and the next. */
const STILL_MS = 150;

/** @typedef {ReturnType<typeof createStage>} Stage */

/**
 * @param {Shell} shell
 * @param {ArrayBuffer} font
 * @param {(cue: Cue) => void} play
 */
export function createStage(shell, font, play) {
  const { page } = shell;
  let frame = 0;
  let tickTimer = 0;
  let contextLosses = 0;
  let layoutStale = true;
  let lookStale = true;
  let fitted = '';
  let theme = '';
  let shape = '';
  /** The screen that a pending tick belongs to. */
  let tickedScreen = '';
  /** @type {Cue | undefined} */
  let cue;

  /** @type {(() => void)[]} */
  const awaitingStill = [];
  let stillTimer = 0;

  function watchForStill() {
    clearTimeout(stillTimer);
    if (frame || awaitingStill.length === 0) return;
    stillTimer = window.setTimeout(() => {
      if (!frame) for (const resolve of awaitingStill.splice(0)) resolve();
    }, STILL_MS);
  }

  function requestFrame() {
    frame ||= requestAnimationFrame(draw);
  }

  const fit = () => fitCanvas(shell.state.screen.board.columns.length);

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (lookStale) page.setLook(...readLook());
    if (layoutStale) {
      const viewport = fit();
      fitted = JSON.stringify(viewport);
      page.resize(viewport);
    }
    lookStale = layoutStale = false;

    const { moving, falling, landings } = page.draw();
    if (landings > 0) play('drop');
    if (cue && !falling) {
      play(cue);
      cue = undefined;
    }
    if (moving) requestFrame();
    else scheduleTick();
    watchForStill();
  }

  function scheduleTick() {
    const delay = shell.state.screen.tickAfterMs;
    if (delay === undefined || tickTimer) return;
    tickTimer = window.setTimeout(
      () => {
        tickTimer = 0;
        shell.run(() => page.tick());
      },
      Math.max(delay, msUntilSettled()),
    );
  }

  function relayout() {
    layoutStale = true;
    requestFrame();
  }

  function restyle() {
    lookStale = true;
    requestFrame();
  }

  /** @param {boolean} accelerated */
  function tryView(accelerated) {
    if (contextLosses > 0 || !accelerated) renewCanvas();
    return page.openView(font, accelerated);
  }

  function openView() {
    const accelerated = contextLosses < MAX_CONTEXT_LOSSES && tryView(true) === '';
    const failure = accelerated ? '' : tryView(false);
    if (failure) throw new Error(failure);
    byId('canvas').addEventListener('webglcontextlost', recover, { once: true });
    byId('canvas').addEventListener('contextrestored', relayout);
    relayout();
    restyle();
  }

  function recover() {
    contextLosses += 1;
    openView();
    shell.refresh();
  }

  shell.onState(({ screen, effects, settings }) => {
    if (settings.theme !== theme) {
      theme = settings.theme;
      document.documentElement.dataset.theme = theme;
      restyle();
    }
    const newShape = [screen.board.columns.length, screen.plates.length, !screen.graph].join();
    if (newShape !== shape) relayout();
    shape = newShape;

    cue ||= effects.cue;
    if (effects.refusedColumn !== undefined) play('refuse');
    const shown = JSON.stringify(screen);
    if (shown !== tickedScreen) {
      clearTimeout(tickTimer);
      tickTimer = 0;
    }
    tickedScreen = shown;
    requestFrame();
  });

  openView();
  // Drawn at once: an observer runs after this frame's callbacks, and a resized canvas is blank.
  const observer = new ResizeObserver(() => {
    if (JSON.stringify(fit()) === fitted) return;
    layoutStale = true;
    draw();
  });
  for (const id of BOXES) observer.observe(byId(id));
  // These move the boxes without resizing any: the page's direction, and the kind of screen.
  const moves = new MutationObserver(relayout);
  moves.observe(document.documentElement, { attributeFilter: ['dir'] });
  moves.observe(byId('app'), { attributes: true });
  onPixelRatioChange(relayout);
  onSystemLookChange(restyle);
  // A hidden tab may have had its canvas emptied.
  onVisible(relayout);

  return {
    /** @returns {Promise<void>} once nothing has moved for a moment, for work that can wait */
    still() {
      return new Promise((resolve) => {
        awaitingStill.push(resolve);
        watchForStill();
      });
    },
    /** @param {number} column -1 for none */
    aim(column) {
      page.aim(column);
      requestFrame();
    },
  };
}
