/**
 * Runs in the page, and keeps a count of finished games that owes nothing to the game's storage: it
 * watches the holes and judges them itself. The count is in local storage, under "scorer", as wins,
 * losses and draws for each "Level columns".
 */
export function keepScore() {
  if (location.protocol === 'about:') return;
  /** The discs of the game on show, as long as it is unfinished. */
  let unfinished;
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
    const before = unfinished;
    unfinished = undefined;
    if (!playing || !computer?.querySelector('.face')) return;
    const rows = all('#board tr').map((row) =>
      [...row.cells].map((cell) => cell.ariaLabel.split(': ')[1]),
    );
    const discs = rows.flat();
    const winner = winnerOf(rows);
    if (!winner && discs.includes('empty')) {
      unfinished = discs;
      return;
    }
    const added = discs.filter((disc, index) => disc !== before?.[index]).length;
    if (added <= 2 && player.querySelector('small').textContent !== 'Practice') {
      const totals = JSON.parse(localStorage.scorer ?? '{}');
      const key = `${computer.querySelector('b').textContent} ${rows[0].length}`;
      const won = winner === player.querySelector('[role=img]').ariaLabel.toLowerCase();
      (totals[key] ??= [0, 0, 0])[winner ? Number(!won) : 2] += 1;
      localStorage.scorer = JSON.stringify(totals);
    }
  }

  window.addEventListener('DOMContentLoaded', () => {
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}
