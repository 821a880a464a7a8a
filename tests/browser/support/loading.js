// Holds a visit back part of the way through its downloads.

import { readFileSync } from 'node:fs';

const PAGE = /page-\w+\.wasm$/;

/** Keeps a file back until the returned function is called. */
export function hold(site, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.intercept = (path, response) =>
    name.test(path) &&
    released.then(() => {
      response.writeHead(200, { 'cache-control': 'no-store' });
      response.end(readFileSync(`${site.folder}/${path}`));
    });
  return release;
}

/** Opens the page as far as the stand-in, and returns its box and a way to let the game start. */
export async function openHeld(game, site, fragment = '') {
  const release = hold(site, PAGE);
  await game.page.goto('about:blank');
  await game.page.goto(site.url + fragment);
  await game.shows('Loading the game');
  return { release, box: await game.boxOf(game.page.locator('#stage')) };
}
