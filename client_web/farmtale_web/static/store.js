// Keeps Python's data folder in IndexedDB. All that has changed goes in one transaction, so what
// is stored is always the folder as it was at some moment.
//
// One tab at a time may write: the one that opened the store last. It leaves its name there, and
// every transaction begins by checking that name.

import { writeFile } from "./boot.js";

/** @typedef {{mode: number, mtime: number, usedBytes: number, contents: any}} FileNode */
/** @typedef {{node: FileNode, mtime: number, size: number}} Stamp */
/** @typedef {{path: string, index: number, mtime: number, bytes: Uint8Array<ArrayBuffer>}} Chunk */

/** Files are stored in chunks, so that a line more in a long journal costs no more than in a short. */
const CHUNK_BYTES = 32768;

export class TakenOver extends Error {}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What the database holds. @type {Map<string, Stamp>} */
  #stored = new Map();
  #tab = crypto.getRandomValues(new Uint32Array(4)).join();
  /** The name that this tab last read there, or wrote. @type {string | undefined} */
  #owner;
  /** Why it could not be read. Then it must not be written over. @type {unknown} */
  #unreadable;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {string} name @param {import("./types.js").FileSystem} fs @param {string} home
   * @param {string} shipped The folder in it that comes with the site, and so is not stored.
   */
  constructor(name, fs, home, shipped) {
    this.name = name;
    this.fs = fs;
    this.home = home;
    this.shipped = shipped;
  }

  /** Fill the folder. Returns why nothing can be stored, if nothing can. */
  async open() {
    this.fs.mkdirTree(this.home);
    try {
      // A full store refuses even a name, but can still be read.
      const chunks = await this.#readAll("readwrite").catch(() => this.#readAll("readonly"));
      await this.#fill(chunks);
    } catch (error) {
      this.#unreadable = error;
    }
    this.#stored = this.#scan();
    return this.keep();
  }

  /** Read the settings alone, and leave the store to whichever tab has it. */
  async peek() {
    this.fs.mkdirTree(this.home);
    const chunks = await this.#readAll("readonly").catch(() => []);
    await this.#fill(chunks.filter((it) => !it.path.includes("/")));
  }

  /** @param {Chunk[]} chunks */
  async #fill(chunks) {
    for (let at = 0, end = 1; at < chunks.length; end++) {
      if (chunks[end]?.index) continue;
      const { path } = chunks[at];
      const { mtime } = chunks[end - 1];
      const file = await new Blob(chunks.slice(at, end).map((it) => it.bytes)).arrayBuffer();
      writeFile(this.fs, `${this.home}/${path}`, new Uint8Array(file));
      this.fs.utime(`${this.home}/${path}`, mtime, mtime);
      at = end;
    }
  }

  /** Store the folder as it is by now. Returns why that failed, if it did. Throws `TakenOver`. */
  keep() {
    const done = this.#latest.then(() => this.#write());
    this.#latest = done.catch(() => {});
    return done.then(
      () => undefined,
      (error) => {
        if (error instanceof TakenOver) throw error;
        return causeOf(error);
      },
    );
  }

  /** @param {IDBTransactionMode} mode */
  async #readAll(mode) {
    const [transaction, done] = await this.#begin(mode);
    const tabs = transaction.objectStore("tab");
    const owner = tabs.get("owner");
    const chunks = transaction.objectStore("chunks").getAll();
    if (mode === "readwrite") tabs.put(this.#tab, "owner");
    await done;
    this.#owner = mode === "readwrite" ? this.#tab : owner.result;
    return /** @type {Chunk[]} */ (chunks.result);
  }

  async #write() {
    if (this.#unreadable) throw this.#unreadable;
    const [transaction, done] = await this.#begin("readwrite");
    const tabs = transaction.objectStore("tab");
    const owner = tabs.get("owner");
    let files = this.#stored;
    /** @type {unknown} */
    let failure;
    owner.onsuccess = () => {
      try {
        if (owner.result && owner.result !== this.#owner) throw new TakenOver();
        if (!owner.result) this.#stored = new Map(); // the player has cleared the site's data
        if (owner.result !== this.#tab) tabs.put(this.#tab, "owner");
        files = this.#scan();
        this.#putChanges(transaction.objectStore("chunks"), files);
      } catch (error) {
        failure = error;
        transaction.abort();
      }
    };
    await done.catch((error) => Promise.reject(failure ?? error));
    this.#stored = files;
    this.#owner = this.#tab;
  }

  /** @param {IDBObjectStore} chunks @param {Map<string, Stamp>} files */
  #putChanges(chunks, files) {
    const remove = (/** @type {string} */ path) =>
      chunks.delete(IDBKeyRange.bound([path, 0], [path, Infinity]));
    for (const path of this.#stored.keys()) if (!files.has(path)) remove(path);
    for (const [path, { node, mtime, size }] of files) {
      const old = this.#stored.get(path);
      if (old?.node === node && old.mtime === mtime && old.size === size) continue;
      const grew = old?.node === node && old.size < size && path.endsWith(".jsonl");
      if (old && !grew) remove(path);
      let index = grew ? Math.floor(old.size / CHUNK_BYTES) : 0;
      do {
        const end = Math.min(size, (index + 1) * CHUNK_BYTES);
        const bytes = new Uint8Array(node.contents?.subarray(index * CHUNK_BYTES, end) ?? []);
        chunks.put({ path, index, mtime, bytes });
      } while (++index * CHUNK_BYTES < size);
    }
  }

  /** It reads Emscripten's own tree, since `stat` on thousands of mornings would cost a frame. */
  #scan() {
    /** @type {Map<string, Stamp>} */
    const files = new Map();
    const walk = (/** @type {FileNode} */ folder, /** @type {string} */ prefix) => {
      for (const [name, node] of Object.entries(folder.contents)) {
        const path = prefix + name;
        if (this.fs.isFile(node.mode)) {
          files.set(path, { node, mtime: node.mtime, size: node.usedBytes });
        } else if (this.fs.isDir(node.mode) && path !== this.shipped) walk(node, `${path}/`);
      }
    };
    walk(/** @type {any} */ (this.fs.lookupPath(this.home, {}).node), "");
    return files;
  }

  /**
   * @param {IDBTransactionMode} mode
   * @returns {Promise<[IDBTransaction, Promise<unknown>]>}
   */
  async #begin(mode) {
    const database = this.#database ?? (await this.#connect());
    const transaction = database.transaction(["chunks", "tab"], mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return [transaction, done];
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("chunks", { keyPath: ["path", "index"] });
        request.result.createObjectStore("tab");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#database = undefined;
        };
        this.#database = database;
        resolve(database);
      };
    });
  }
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
