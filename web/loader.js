// Starts the page's module, and later adds the rest of it.

/* global FILES */
/** @import { MainModule } from '#wasm/page.js' */

import createModule from '#wasm/page.js';

import { download, once } from './download.js';
import { startModule } from './modules.js';
import { startupFiles } from './startup.js';

/** @type {MainModule} The page's module, once it has started. */
export let pageModule;
/** @type {(response: Response) => Promise<unknown>} */
let addRest;

async function loadModule() {
  ({ module: pageModule, addRest } = await startModule(createModule, await startupFiles().page));
  return pageModule;
}

/** One download serves both the page's text and the canvas's. */
async function loadFont() {
  const bytes = await (await startupFiles().font).arrayBuffer();
  document.fonts.add(await new FontFace('Nunito', bytes, { weight: '400 700' }).load());
  return bytes;
}

export async function load() {
  const [module, font] = await Promise.all([loadModule(), loadFont()]);
  return { module, font };
}

/** Loads the part of the page's module that the first game does not need, if it was split off. */
export const loadRest = once(async () => FILES.rest && addRest(await download(FILES.rest)));
