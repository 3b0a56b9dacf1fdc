// The browser's own databases, which it writes to the disk.

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The time of a change, which also tells one version of a record from the next. So it must differ from the last.
 * @param {number} last */
export const nextChange = (last) => Math.max(Date.now(), last + 1);

export const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** What a write did. It is refused if another tab has changed or deleted the record since this one read it.
 * @typedef {"written" | "changed" | "deleted"} WriteResult */

/** @type {(stored: { changed: number } | undefined, lastRead: number) => WriteResult} */
export function judgeWrite(stored, lastRead) {
  if ((stored?.changed ?? 0) === lastRead) return "written";
  return stored ? "changed" : "deleted";
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #isClosed = false;
  #otherTabs;
  /** Another tab has written to it. */
  onChange = () => {};
  /** Another tab is erasing it, and waits for `close`. */
  onErase = () => {};

  /** @param {string} name @param {string[]} stores */
  constructor(name, stores) {
    this.name = name;
    this.stores = stores;
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.onmessage = () => this.onChange();
  }

  async #connect() {
    const request = indexedDB.open(this.name);
    request.onupgradeneeded = () => {
      for (const store of this.stores) request.result.createObjectStore(store);
    };
    const connection = await resultOf(request);
    connection.onversionchange = () => this.onErase();
    // Safari drops the connections of a tab that it has put to sleep.
    connection.onclose = () => {
      this.#connection = null;
    };
    return connection;
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => Result | Promise<Result>} work It may wait only for the database.
   */
  async #transact(mode, work) {
    if (this.#isClosed) throw new Error("the database is being erased");
    this.#connection ??= this.#connect();
    const transaction = (await this.#connection).transaction(this.stores, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(...this.stores.map((name) => transaction.objectStore(name))), ended]);
    return result;
  }

  /** @template Result @param {(...stores: IDBObjectStore[]) => Promise<Result>} work */
  read(work) {
    return this.#transact("readonly", work);
  }

  /** @template Result @param {(...stores: IDBObjectStore[]) => Result | Promise<Result>} work */
  async write(work) {
    const result = await this.#transact("readwrite", work);
    this.#otherTabs.postMessage("changed");
    return result;
  }

  /** For good: nothing can be written after it. */
  close() {
    this.#isClosed = true;
    this.#connection?.then((connection) => connection.close()).catch(() => {});
  }
}

/** Chromium rewrites its files, without what was deleted, only in the course of deleting later databases. */
const SWEEPERS = [1, 2, 3, 4].map((number) => `mazepress-sweeper-${number}`);

/**
 * Deletes closed databases, and takes what they held out of the browser's files.
 * @param {Database[]} databases
 * @param {() => void} onBlocked Called if a tab will not let go of one. The work goes on when that tab is closed.
 */
export async function eraseDatabases(databases, onBlocked) {
  for (const name of SWEEPERS) (await resultOf(indexedDB.open(name))).close();
  for (const name of [...databases.map((database) => database.name), ...SWEEPERS]) {
    const request = indexedDB.deleteDatabase(name);
    request.onblocked = onBlocked;
    await resultOf(request);
  }
}
