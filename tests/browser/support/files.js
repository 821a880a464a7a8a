// Giving the page a file, and taking one from it, as a player does in Your data.

import { readFileSync } from 'node:fs';

/** @import { Game } from './game.js' */

/**
 * @param {Game} game
 * @param {string | Buffer} content
 */
export async function importFile(game, content) {
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    game.button('Import').click(),
  ]);
  await chooser.setFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/**
 * @param {Game} game
 * @param {string} name that of the button
 */
export async function download(game, name) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.button(name).click()]);
  return readFileSync(await file.path());
}
