// Starts Python with the game's files in place, for the page and for the synthesiser's worker.

/** @typedef {import("./types.js").Site} Site */

/**
 * Every large file is gzipped, since not every host would do that.
 * @param {URL} url
 * @param {(bytes: number) => void} count
 */
export async function fetchPacked(url, count, type = "application/octet-stream") {
  const response = await realFetch(url);
  if (!response.ok || !response.body) throw new Error(`${url.pathname}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

const realFetch = fetch.bind(globalThis);

/**
 * @param {Site} site
 * @param {string} base The address of the site's folder.
 * @param {Record<string, string>} env
 * @param {(bytes: number) => void} count
 */
export async function bootPython(site, base, env, count) {
  const at = (/** @type {string} */ name) => new URL(name, base);
  const whole = async (/** @type {string} */ name) =>
    (await fetchPacked(at(name), count)).arrayBuffer();
  const wasm = fetchPacked(at(site.wasm), count, "application/wasm");
  const stdlib = whole(site.stdlib).then((bytes) => new Response(bytes));
  const bundles = Promise.all(site.bundles.map(whole));
  // Pyodide asks for these two by name, and takes no bytes.
  /** @type {Record<string, Promise<Response>>} */
  const early = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  globalThis.fetch = (url) => early[String(url).replace(/.*\//, "")] ?? realFetch(url);
  try {
    /** @type {[typeof import("pyodide"), any]} */
    const [{ loadPyodide }, runtime] = await Promise.all([
      import(at(`${site.runtime}/pyodide.js`).href),
      import(at(`${site.runtime}/pyodide.asm.js`).href),
    ]);
    const loading = loadPyodide({
      indexURL: at(`${site.runtime}/`).href,
      createPyodideModule: runtime.default,
      lockFileContents: site.lock,
      env,
    });
    const [python, unpacked] = await Promise.all([loading, bundles, wasm, stdlib]);
    for (const bundle of unpacked) unpack(python.FS, bundle);
    return python;
  } finally {
    globalThis.fetch = realFetch;
  }
}

/**
 * The reverse of `bundle_of` in bundles.py.
 * @param {import("./types.js").FileSystem} fs
 * @param {ArrayBuffer} bundle
 */
function unpack(fs, bundle) {
  let offset = 4 + new DataView(bundle).getUint32(0, true);
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(bundle, 4, offset - 4)));
  for (const [path, size] of index) {
    writeFile(fs, path, new Uint8Array(bundle, offset, size));
    offset += size;
  }
}

/**
 * The file system takes the bytes over, with no copy.
 * @param {import("./types.js").FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes, { canOwn: true });
}

/**
 * Python's bytes or array where they lie, for as long as `use` runs.
 * @template T
 * @param {import("pyodide/ffi").PyBuffer} buffer
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T} use
 */
export function withBytes(buffer, use) {
  const view = buffer.getBuffer("u8");
  try {
    return use(/** @type {Uint8Array<ArrayBuffer>} */ (view.data));
  } finally {
    view.release();
  }
}
