// Starts the page's module, and later adds the rest of it.

/* global FILES */
import createModule from '#wasm/page.js';

import { download } from './download.js';
import { startModule } from './modules.js';
import { startupFiles } from './startup.js';

export { download };

/** @type {(response: Response) => Promise<unknown>} */
let addRest;
/** @type {Promise<unknown> | undefined} */
let rest;

async function loadModule() {
  const started = await startModule(createModule, await startupFiles().page);
  addRest = started.addRest;
  return started.module;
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
export async function loadRest() {
  if (!FILES.rest) return;
  rest ??= download(FILES.rest)
    .then(addRest)
    .catch((error) => {
      rest = undefined;
      throw error;
    });
  await rest;
}
