// Keeps Python's data folder in IndexedDB. All that has changed goes in one transaction, so what
// is stored is always the folder as it was at some moment.
//
// One tab at a time may write: the one that opened the store last. Opening it, and every change,
// leaves a new seal there. A tab that finds another seal than it last saw writes nothing more.

import { writeFile } from "./boot.js";

/** @typedef {{mode: number, mtime: number, usedBytes: number, contents: any}} FileNode */
/** @typedef {{node: FileNode, folder: FileNode, mtime: number, size: number}} Stamp */
/** @typedef {{path: string, index: number, mtime: number, bytes: Uint8Array<ArrayBuffer>}} Chunk */

/** Files are stored in chunks, so that a line more in a long journal costs no more than in a short. */
const CHUNK_BYTES = 32768;

export class TakenOver extends Error {}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** What the database holds. @type {Map<string, Stamp>} */
  #stored = new Map();
  /** As this tab last read it, or wrote it. */
  #seal = "";
  #hasSealed = false;
  /** Why it must never be written: it could not be read, or another tab has it. @type {unknown} */
  #barred;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {string} name @param {import("./types.js").FileSystem} fs @param {string} home
   * @param {string[]} passedOver The folders in it that are not stored.
   */
  constructor(name, fs, home, passedOver) {
    this.name = name;
    this.fs = fs;
    this.home = home;
    this.passedOver = passedOver;
  }

  /** Fill the folder. Returns why nothing can be stored, if nothing can. */
  async open() {
    this.fs.mkdirTree(this.home);
    try {
      // A full store refuses even a seal, but can still be read.
      const chunks = await this.#readAll("readwrite").catch(() => this.#readAll("readonly"));
      await this.#fill(chunks);
    } catch (error) {
      this.#barred = error;
    }
    this.#stored = this.#scan().files;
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
    const done = this.#latest.then(() =>
      this.#write().catch(async (error) => {
        if (!(await this.#makeRoom())) throw error;
        await this.#write();
      }),
    );
    this.#latest = done.catch(() => {});
    return done.then(
      () => undefined,
      (error) => {
        if (error instanceof TakenOver) throw error;
        return causeOf(error);
      },
    );
  }

  /** @param {string} prefix */
  holds(prefix) {
    return [...this.#stored.keys()].some((path) => path.startsWith(prefix));
  }

  /** The paths of the files that the database lacks, or has in an older state. */
  unstored(files = this.#scan().files) {
    const changed = [...files].filter(([path, { node, mtime, size }]) => {
      const old = this.#stored.get(path);
      return old?.node !== node || old.mtime !== mtime || old.size !== size;
    });
    return changed.map(([path]) => path);
  }

  /** @param {IDBTransactionMode} mode */
  async #readAll(mode) {
    const [transaction, done] = await this.#begin(mode);
    const seals = transaction.objectStore("seal");
    if (mode === "readwrite") putSeal(seals);
    const seal = seals.getAll();
    const chunks = transaction.objectStore("chunks").getAll();
    await done;
    this.#seal = seal.result.join();
    this.#hasSealed = mode === "readwrite";
    return /** @type {Chunk[]} */ (chunks.result);
  }

  async #write() {
    let files = this.#stored;
    await this.#change((chunks, seals) => {
      ({ files } = this.#scan());
      const gone = [...this.#stored.keys()].filter((path) => !files.has(path));
      const changed = this.unstored(files);
      for (const path of gone) chunks.delete(chunksOf(path));
      for (const path of changed) this.#put(chunks, path, /** @type {Stamp} */ (files.get(path)));
      if (gone.length || changed.length || !this.#hasSealed) putSeal(seals);
    });
    this.#stored = files;
    this.#hasSealed = true;
  }

  /**
   * A full store refuses any transaction that puts something, however much it removes. So this one
   * only removes the folders that were erased, not moved. Returns whether there were any.
   */
  async #makeRoom() {
    const { folders } = this.#scan();
    const erased = [...this.#stored].filter(([, it]) => !folders.has(it.folder));
    await this.#change((chunks, seals) => {
      for (const [path] of erased) chunks.delete(chunksOf(path));
      // Even with nothing to remove: until a commit, Chromium may count what it refused as stored.
      seals.delete(erased.length ? "tail" : "nothing");
    });
    for (const [path] of erased) this.#stored.delete(path);
    return erased.length > 0;
  }

  /** One transaction. @param {(chunks: IDBObjectStore, seals: IDBObjectStore) => void} act */
  async #change(act) {
    if (this.#barred) throw this.#barred;
    const [transaction, done] = await this.#begin("readwrite");
    const seals = transaction.objectStore("seal");
    let seal = seals.getAll();
    /** @type {unknown} */
    let failure;
    seal.onsuccess = () => {
      try {
        if (!seal.result.length) {
          this.#stored = new Map(); // the player has cleared the site's data
          this.#hasSealed = false;
        } else if (seal.result.join() !== this.#seal) {
          this.#barred = new TakenOver();
          throw this.#barred;
        }
        act(transaction.objectStore("chunks"), seals);
        seal = seals.getAll();
      } catch (error) {
        failure = error;
        transaction.abort();
      }
    };
    await done.catch((error) => Promise.reject(failure ?? error));
    this.#seal = seal.result.join();
  }

  /** @param {IDBObjectStore} chunks @param {string} path @param {Stamp} file */
  #put(chunks, path, { node, mtime, size }) {
    const old = this.#stored.get(path);
    const grew = old?.node === node && old.size < size && path.endsWith(".jsonl");
    if (!grew) chunks.delete(chunksOf(path));
    let index = grew ? Math.floor(old.size / CHUNK_BYTES) : 0;
    do {
      const end = Math.min(size, (index + 1) * CHUNK_BYTES);
      const bytes = new Uint8Array(node.contents?.subarray(index * CHUNK_BYTES, end) ?? []);
      chunks.put({ path, index, mtime, bytes });
    } while (++index * CHUNK_BYTES < size);
  }

  /** It reads Emscripten's own tree, since `stat` on thousands of mornings would cost a frame. */
  #scan() {
    /** @type {Map<string, Stamp>} */
    const files = new Map();
    /** @type {Set<FileNode>} */
    const folders = new Set();
    const walk = (/** @type {FileNode} */ folder, /** @type {string} */ prefix) => {
      folders.add(folder);
      for (const [name, node] of Object.entries(folder.contents)) {
        const path = prefix + name;
        if (this.fs.isFile(node.mode)) {
          files.set(path, { node, folder, mtime: node.mtime, size: node.usedBytes });
        } else if (this.fs.isDir(node.mode) && !this.passedOver.includes(path)) {
          walk(node, `${path}/`);
        }
      }
    };
    walk(/** @type {any} */ (this.fs.lookupPath(this.home, {}).node), "");
    return { files, folders };
  }

  /**
   * @param {IDBTransactionMode} mode
   * @returns {Promise<[IDBTransaction, Promise<unknown>]>}
   */
  async #begin(mode) {
    const database = this.#database ?? (await this.#connect());
    const transaction = database.transaction(["chunks", "seal"], mode, { durability: "strict" });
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
        request.result.createObjectStore("seal");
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

/** In two records, so that a full store can break it by removing one. @param {IDBObjectStore} seals */
function putSeal(seals) {
  for (const key of ["head", "tail"])
    seals.put(crypto.getRandomValues(new Uint32Array(2)).join(), key);
}

/** @param {string} path */
function chunksOf(path) {
  return IDBKeyRange.bound([path, 0], [path, Infinity]);
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
