// One gesture is one action. The second half of a double tap or double click is stopped here, before
// any control sees it: by then the turn may have passed, or another button may be under the finger.

/** From one lift to the next press. Android and iOS count a double tap within about this long. */
const DOUBLE_MS = 300;
/** A second press that is held for longer is aiming. */
const HOLD_MS = 400;
/** How far a finger strays between two taps. It is less than the narrowest column. */
const NEAR_PX = 24;
/** How long after a lift its click can follow. Assistive technology's has no count, and is prompt. */
const CLICK_LAG_MS = { counted: 700, uncounted: 50 };

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {PointerEvent} [up]
 * @property {string} step The step that it asks for, if any.
 * @property {number} count The system's click count.
 * @property {Press} [after] The last press that was let through before it.
 * @property {boolean} [idle] It met a board that was taking no disc.
 * @property {boolean} [spent] It has had its effect, or is to have none, so its click is dropped.
 */

/** @type {Press | undefined} */
let press;
/** @type {Press | undefined} The last that was let through. Steady tapping is thus not shut out. */
let accepted;
let settlesAt = 0;

/**
 * VoiceOver on iOS presses with a pointer of no size, in the wrong place. Only its click is true.
 * @param {PointerEvent} event
 */
export const hasPlace = ({ width, height }) => width >= 1 || height >= 1;

/**
 * Steps are meant to be pressed in a row, and another button takes each back. A control can declare
 * itself one with `data-step="name"`.
 * @param {EventTarget | null} target
 */
function stepAt(target) {
  const control = target instanceof Element ? target.closest('button, [data-step]') : null;
  const action = control?.getAttribute('data-action') ?? '';
  const reversible = action === 'next' && document.querySelector('[data-action="back"]');
  if (reversible || ['undo', 'redo', 'back'].includes(action)) return action;
  return control?.getAttribute('data-step') ?? '';
}

/** @param {Press} second */
function isEcho({ down, up = down, step, count, after }) {
  if (!after?.up || (step && step === after.step)) return false;
  if (up.timeStamp - down.timeStamp > HOLD_MS) return false;
  // The system pairs clicks by the player's own setting, however slow. A third click, or a second
  // after one that did nothing, is someone insisting. Not all systems count a finger's taps.
  if (count === 2 && down.pointerType !== 'touch' && !after.idle) return true;
  if (down.timeStamp - after.up.timeStamp >= DOUBLE_MS) return false;
  if (down.pointerType === 'mouse' || !hasPlace(down)) return count > 1;
  return Math.hypot(up.clientX - after.up.clientX, up.clientY - after.up.clientY) <= NEAR_PX;
}

/** @param {PointerEvent} down */
function onDown(down) {
  if (!down.isPrimary || down.button !== 0) return;
  press = { down, step: stepAt(down.target), count: 1, after: accepted };
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  if (!press) return;
  press.count = event.detail;
  // A field that has just appeared must not take the focus. A word can still be selected.
  if (isEcho(press) && press.down.target !== press.after?.down.target) event.preventDefault();
}

/** @param {PointerEvent} up */
function onUp(up) {
  if (up.pointerId !== press?.down.pointerId || press.up) return;
  press.up = up;
  press.spent = isEcho(press);
  if (press.spent) return;
  accepted = { ...press, after: undefined };
  settlesAt = performance.now() + DOUBLE_MS;
}

/** @param {MouseEvent} click */
function onClick(click) {
  if (!press?.up) return;
  const lag = click.detail > 0 ? CLICK_LAG_MS.counted : CLICK_LAG_MS.uncounted;
  if (click.timeStamp - press.up.timeStamp <= lag && (press.spent || isEcho(press))) {
    click.preventDefault();
    click.stopImmediatePropagation();
  }
  press = undefined;
}

/**
 * For a control that acts on `pointerup` instead of `click`: whether it may. The click that follows
 * is dropped, whatever it lands on.
 * @param {boolean} ready whether the control is in a state to act
 */
export function claimLift(ready) {
  if (!press || press.spent) return false;
  if (accepted) accepted.idle = !ready;
  press.spent = true;
  return true;
}

/**
 * How long until a tap would no longer count as the second half of the last one. The other side's
 * move waits for this, so that a player who waits for the turn is never ignored.
 */
export function msUntilSettled() {
  return Math.max(0, Math.min(DOUBLE_MS, Math.ceil(settlesAt - performance.now())));
}

export function watchGestures() {
  window.addEventListener('pointerdown', onDown, true);
  window.addEventListener('mousedown', onMouseDown, true);
  window.addEventListener('pointerup', onUp, true);
  window.addEventListener('click', onClick, true);
}
