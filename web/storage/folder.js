// The folder of save files, mirrored to and from IndexedDB by IDBFS.

/** @import { MainModule } from '#wasm/page.js' */

import { STORE_NAME } from './identity.js';
import { SILENCE_MS } from './journal-copy.js';

const MOUNT = `/${STORE_NAME}`;

/**
 * What src/main/page/browser_files.hpp asks of the folder.
 * @typedef {object} Folder
 * @property {() => string[]} names
 * @property {(name: string) => number} stamp
 * @property {(name: string) => Uint8Array<ArrayBuffer>} read
 * @property {(name: string, content: Uint8Array) => void} write
 * @property {(name: string) => void} remove
 */

/** @param {MainModule} module */
export function mountFolder({ FS, IDBFS }) {
  /** @type {Record<string, IDBDatabase | undefined>} */
  const databases = IDBFS.dbs;
  FS.mkdir(MOUNT, 0o777);
  FS.mount(IDBFS, {}, MOUNT);

  /** @param {string} name */
  const path = (name) => `${MOUNT}/${name}`;

  /** @type {Folder} */
  const files = {
    names: () => FS.readdir(MOUNT).filter((/** @type {string} */ name) => !name.startsWith('.')),
    stamp: (name) =>
      FS.analyzePath(path(name), false).exists ? FS.stat(path(name), false).mtime.getTime() : 0,
    // Unlike `FS.readFile` this makes no copy, so it is good only until the file is next written.
    read(name) {
      const { node } = FS.lookupPath(path(name));
      return node.contents?.subarray(0, node.usedBytes) ?? new Uint8Array();
    },
    remove: (name) => FS.unlink(path(name)),
    write(name, content) {
      // IDBFS skips a file whose time is unchanged, as it is after two writes in one millisecond.
      const time = Math.max(Date.now(), files.stamp(name) + 1);
      FS.writeFile(path(name), content);
      FS.utime(path(name), time, time);
    },
  };

  /** IDBFS would go on using a dead connection for ever. */
  function disconnect() {
    databases[MOUNT]?.close();
    delete databases[MOUNT];
  }

  /** @param {boolean} loading */
  async function sync(loading) {
    let timer = 0;
    try {
      await new Promise((resolve, reject) => {
        timer = window.setTimeout(() => reject(new Error('IndexedDB is silent')), SILENCE_MS);
        FS.syncfs(loading, (/** @type {unknown} */ error) =>
          error ? reject(error) : resolve(undefined),
        );
      });
    } catch (error) {
      disconnect();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    // An open connection would block the browser from clearing the site's data.
    const database = databases[MOUNT];
    if (database) database.onversionchange = disconnect;
  }

  return {
    files,
    /** Makes the folder a copy of the database. */
    load: () => sync(true),
    /** Makes the database a copy of the folder, in one transaction. Only safe just after `load`. */
    flush: () => sync(false),
  };
}
