/**
 * Runs in the page, and keeps a count of finished games that owes nothing to the game's own: it
 * watches the holes and judges them itself. The count is in session storage, under "scorer", as
 * wins, losses and draws for each "Level columns".
 */
export function keepScore() {
  if (location.protocol === 'about:') return;
  const state = JSON.parse(sessionStorage.scorer ?? '{"totals":{}}');
  const all = (selector) => [...document.querySelectorAll(selector)];
  const offers = (name) => all('#bottom button').some((button) => name.test(button.textContent));

  function winnerOf(rows) {
    const steps = [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ];
    const startsFour = (disc, column, row) =>
      disc !== 'empty' &&
      steps.some(([up, along]) =>
        [1, 2, 3].every((n) => rows[row + n * up]?.[column + n * along] === disc),
      );
    return rows.flatMap((discs, row) => discs.filter((d, column) => startsFour(d, column, row)))[0];
  }

  function look() {
    const [player, computer] = all('#plates li');
    const playing = all('h1').at(-1).textContent === document.title && offers(/^New game$/);
    if (!playing || computer?.querySelector('small').textContent !== 'Computer') return;
    if (offers(/^Play (red|gold)$/)) {
      state.counted = false;
      return;
    }
    const rows = all('#board tr').map((row) =>
      [...row.cells].map((cell) => cell.ariaLabel.split(': ')[1]),
    );
    const winner = winnerOf(rows);
    if (!state.counted && (winner || !rows.flat().includes('empty'))) {
      const key = `${computer.querySelector('b').textContent} ${rows[0].length}`;
      const won = winner === player.querySelector('[role=img]').ariaLabel.toLowerCase();
      (state.totals[key] ??= [0, 0, 0])[winner ? Number(!won) : 2] += 1;
      state.counted = true;
    }
    state.lastGameCounted = state.counted;
  }

  const noteResuming = ({ target }) => {
    if (target.textContent === 'Last game') state.counted = state.lastGameCounted;
  };
  window.addEventListener('click', noteResuming, true);
  window.addEventListener('DOMContentLoaded', () => {
    new MutationObserver(() => {
      look();
      sessionStorage.scorer = JSON.stringify(state);
    }).observe(document.body, { subtree: true, childList: true });
  });
}
