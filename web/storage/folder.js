// The folder of save files, mirrored to and from IndexedDB by IDBFS.

/** @import { Folder, PageModule } from '#wasm/page.js' */

import { STORE_NAME } from './identity.js';

const MOUNT = `/${STORE_NAME}`;
/** IndexedDB can go silent instead of failing, as when iOS has dropped the connection. */
const SYNC_TIMEOUT_MS = 8000;

/** @param {PageModule} module */
export function mountFolder({ FS, IDBFS }) {
  FS.mkdir(MOUNT);
  FS.mount(IDBFS, {}, MOUNT);

  /** @param {string} name */
  const path = (name) => `${MOUNT}/${name}`;

  /** @type {Folder} */
  const files = {
    names: () => FS.readdir(MOUNT).filter((name) => !name.startsWith('.')),
    stamp: (name) => (FS.analyzePath(path(name)).exists ? FS.stat(path(name)).mtime.getTime() : 0),
    read: (name) => FS.readFile(path(name)),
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
    IDBFS.dbs[MOUNT]?.close();
    delete IDBFS.dbs[MOUNT];
  }

  /** @param {boolean} loading */
  async function sync(loading) {
    let timer = 0;
    try {
      await new Promise((resolve, reject) => {
        timer = window.setTimeout(() => reject(new Error('IndexedDB is silent')), SYNC_TIMEOUT_MS);
        FS.syncfs(loading, (error) => (error ? reject(error) : resolve(undefined)));
      });
    } catch (error) {
      disconnect();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    // An open connection would block the browser from clearing the site's data.
    const database = IDBFS.dbs[MOUNT];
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
