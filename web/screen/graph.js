// The review's graph: gold's lead above the line and red's below, with a slider laid over it.

/** @import { Graph } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId, element, renderList, setAttribute, setVariable } from '../dom.js';

const slider = () => byId('graph-slider', HTMLInputElement);

/** @param {number | undefined} lead */
function kindOf(lead) {
  if (lead === undefined) return 'unknown';
  if (lead === 0) return 'level';
  return lead > 0 ? 'gold' : 'red';
}

/** @param {Graph | undefined} graph */
export function renderGraph(graph) {
  byId('graph').toggleAttribute('hidden', !graph);
  if (!graph) return;
  const { points, cursor, description } = graph;
  renderList(
    byId('graph-bars'),
    points,
    () => element('i'),
    (bar, { lead, mistake }) => {
      setAttribute(bar, 'class', kindOf(lead) + (mistake ? ' mistake' : ''));
      setVariable(bar, '--lead', Math.abs(lead ?? 0));
    },
  );
  setVariable(byId('graph'), '--points', points.length);
  setVariable(byId('graph'), '--cursor', cursor);
  setAttribute(slider(), 'max', String(points.length - 1));
  slider().value = String(cursor);
  setAttribute(slider(), 'aria-valuetext', description);
}

/** @param {Shell} shell */
export function setUpGraph(shell) {
  slider().addEventListener('input', () => shell.run((page) => page.seek(slider().valueAsNumber)));

  // iOS moves a slider only by its thumb, so the pointer is followed here instead.
  const graph = byId('graph');
  /** @param {PointerEvent} event */
  function follow({ clientX, pointerId }) {
    const shown = shell.state.screen.graph;
    if (!shown || !graph.hasPointerCapture(pointerId)) return;
    const { left, width } = byId('graph-bars').getBoundingClientRect();
    const along = Math.floor(((clientX - left) / width) * shown.points.length);
    const index = Math.max(0, Math.min(shown.points.length - 1, along));
    if (index !== shown.cursor) shell.run((page) => page.seek(index));
  }
  graph.addEventListener('pointerdown', (event) => {
    graph.setPointerCapture(event.pointerId);
    follow(event);
  });
  graph.addEventListener('pointermove', follow);
}
