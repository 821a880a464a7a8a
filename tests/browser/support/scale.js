/**
 * How much of something a test does: `large` in `scripts/test long`, which sets FOUR_SCALE=long.
 * @template T
 * @param {T} usual
 * @param {T} large
 */
export const scaled = (usual, large) => (process.env.FOUR_SCALE === 'long' ? large : usual);
