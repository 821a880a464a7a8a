// Which column a finger means. It is as wide as a narrow column, and it rolls as it lifts.

/** @typedef {{ clientX: number, clientY: number }} Point */

/** The aim holds until the finger is this far out of its column, so it does not flicker on an edge. */
const GRIP_PX = 6;
/** A move this short, in the last moments of a touch, is the finger lifting. */
const WOBBLE = { px: 14, ms: 100 };

/**
 * @param {PointerEvent} down
 * @param {(point: Point) => number} columnAt
 */
export function followFinger(down, columnAt) {
  let column = columnAt(down);
  /** Where it was before those last moments, and where it has been since. */
  const trail = [{ event: down, column }];

  /** @param {PointerEvent} event */
  function move(event) {
    const { clientX, clientY, timeStamp } = event;
    const near = [-GRIP_PX, GRIP_PX].flatMap((by) => [
      columnAt({ clientX: clientX + by, clientY }),
      columnAt({ clientX, clientY: clientY + by }),
    ]);
    if (!near.includes(column)) column = columnAt(event);
    trail.push({ event, column });
    while (trail[1].event.timeStamp <= timeStamp - WOBBLE.ms) trail.shift();
    return column;
  }

  /** @param {PointerEvent} up */
  function lift(up) {
    move(up);
    const [{ event: rest, column: meant }] = trail;
    const moved = Math.hypot(up.clientX - rest.clientX, up.clientY - rest.clientY);
    return moved <= WOBBLE.px ? meant : column;
  }

  return { move, lift };
}
