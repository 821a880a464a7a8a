// Assertions that wait. A test reads the page only through these, and eslint.config.js sees to it.

import { expect as base } from '@playwright/test';

/** It only bounds a failure, so it is generous: a busy machine must not fail a test. */
export const PATIENCE_MS = Number(process.env.FOUR_PATIENCE_MS ?? 90_000);

const intervals = [20, 40, 60, 100];

/** For a locator or a page, as in `await expect(button).toBeDisabled()`. */
export const expect = base.configure({ timeout: PATIENCE_MS });

/**
 * For any other value, as in `await poll(() => game.board()).toEqual([...])`.
 * @template T
 * @param {() => Promise<T> | T} read
 * @param {string} [message]
 */
export const poll = (read, message) => expect.poll(read, { intervals, message });

/**
 * Waits for `check` to stop throwing, and returns what it returns. It must only look, and not act.
 * @template T
 * @param {() => Promise<T> | T} check
 * @returns {Promise<T>}
 */
export async function eventually(check) {
  let result;
  await expect(async () => (result = await check())).toPass({ intervals, timeout: PATIENCE_MS });
  return /** @type {T} */ (result);
}
