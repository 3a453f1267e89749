// Text under ordered keys, in IndexedDB. `device/store/records.py` says what each method promises.
//
// Use it only in a page. A worker is not told when it is about to be frozen, and one that ends with
// a read and a write under way locks WebKit's database.

const STORE = "records";

export class Records {
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /** @param {string} site Its path, since several may share an origin. */
  constructor(site) {
    this.name = `fivedice ${site}`;
  }

  /** @param {string[]} keys */
  async get(keys) {
    const found = await this.#inTransaction("readonly", (store) =>
      keys.map((key) => store.get(key)),
    );
    return found.map((request) => request.result ?? null);
  }

  /**
   * @param {string} first
   * @param {string} end
   * @param {number | null} limit
   * @param {boolean} backwards
   * @returns {Promise<[string, string][]>}
   */
  async scan(first, end, limit, backwards) {
    if (first >= end) return [];
    const range = IDBKeyRange.bound(first, end, false, true);
    if (backwards) return this.#inTransaction("readonly", (store) => lastOf(store, range, limit));
    const [keys, values] = await this.#inTransaction("readonly", (store) => [
      store.getAllKeys(range, limit ?? undefined),
      store.getAll(range, limit ?? undefined),
    ]);
    return keys.result.map((key, at) => [String(key), values.result[at]]);
  }

  /**
   * @param {Record<string, string | null>} expected Never empty.
   * @param {Record<string, string | null>} changes
   */
  async write(expected, changes) {
    let holds = false;
    await this.#inTransaction("readwrite", (store, undo) => {
      const keys = Object.keys(expected);
      const found = keys.map((key) => store.get(key));
      found[found.length - 1].onsuccess = () => {
        holds = keys.every((key, at) => (found[at].result ?? null) === expected[key]);
        try {
          for (const [key, value] of holds ? Object.entries(changes) : []) {
            if (value === null) store.delete(key);
            else store.put(value, key);
          }
          store.transaction.commit();
        } catch (error) {
          undo(error);
        }
      };
    });
    return holds;
  }

  async clear() {
    await this.#inTransaction("readwrite", (store) => store.clear());
    return null;
  }

  /**
   * Settles only once the transaction is on the disk, or has been undone.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, undo: (cause: unknown) => void) => T} work
   * @returns {Promise<T>}
   */
  async #inTransaction(mode, work) {
    const begin = async () =>
      (await this.#open()).transaction(STORE, mode, { durability: "strict" });
    // Phones close a connection while the game is out of sight, and don't always say so.
    const transaction = await begin().catch(() => ((this.#opened = null), begin()));
    let hasLetGo = false;
    /**
     * WebKit lets a page that it freezes for Back keep the database from all others.
     * @param {PageTransitionEvent} event
     */
    const letGo = ({ persisted }) => void (hasLetGo ||= persisted && couldUndo(transaction));
    addEventListener("pagehide", letGo);
    return new Promise((resolve, reject) => {
      const outcome = work(transaction.objectStore(STORE), (cause) => {
        if (hasLetGo) return; // What was on its way as the page froze has come too late.
        reject(cause);
        transaction.abort();
      });
      transaction.oncomplete = () => resolve(outcome);
      transaction.onabort = () => {
        // This is heard only once Back has brought the page to life again.
        if (hasLetGo) return resolve(this.#inTransaction(mode, work));
        this.#opened = null;
        transaction.db.close();
        reject(transaction.error ?? new Error("The transaction was undone."));
      };
    }).finally(() => removeEventListener("pagehide", letGo));
  }

  #open() {
    return (this.#opened ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    }));
  }
}

/** @param {IDBTransaction} transaction */
function couldUndo(transaction) {
  try {
    transaction.abort();
    return true;
  } catch {
    return false; // It is being committed, which needs no more of the page.
  }
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} range
 * @param {number | null} limit
 * @returns {[string, string][]} It fills as the transaction goes on.
 */
function lastOf(store, range, limit) {
  /** @type {[string, string][]} */
  const found = [];
  const request = store.openCursor(range, "prev");
  request.onsuccess = () => {
    const cursor = request.result;
    if (cursor && found.push([String(cursor.key), cursor.value]) !== limit) cursor.continue();
  };
  return found;
}
