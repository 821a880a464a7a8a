// Loads the lessons and puzzles, which a first move does not need.

/* global FILES */
/** @import { Shell } from './shell.js' */

import { download } from './loader.js';
import { showNotice } from './screen/messages.js';
import { say } from './text.js';

/** @typedef {ReturnType<typeof createCourse>} Course */

/** @param {Shell} shell */
export function createCourse(shell) {
  /** @type {Promise<ArrayBuffer[]> | undefined} */
  let files;

  function fetchFiles() {
    files ??= Promise.all(
      [FILES.lessons, FILES.puzzles].map(async (url) => (await download(url)).arrayBuffer()),
    ).catch(() => {
      files = undefined;
      return [];
    });
    return files;
  }

  /** Resolves to whether the course is there. If not, the player is told, and can try again. */
  async function need() {
    const [lessons, puzzles] = await fetchFiles();
    if (lessons && puzzles && shell.run((page) => page.loadCourse(lessons, puzzles))) return true;
    files = undefined;
    showNotice(say('course.failed'));
    return false;
  }

  shell.onState(({ effects }) => {
    if (effects.wantsCourse) void need();
  });
  return { need, prefetch: () => void fetchFiles() };
}
