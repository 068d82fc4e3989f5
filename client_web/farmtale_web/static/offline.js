// The service worker. Every file but the page has its content's hash in its name, so a stored copy
// is never out of date. The page is asked of the host first, which is how a new version arrives.

/** The build fills these in, with each file's hash. @type {{version: string, files: Record<string, string>}} */
const SITE = { version: "", files: {} };
const PATIENCE_MS = 4000;
const GONE = [404, 410];

const worker = /** @type {any} */ (self);
const folder = new URL(".", location.href);
const family = `farmtale ${folder.pathname} `;

/** If any file is not whole yet, this fails, and the browser tries again at the next visit. */
async function storeAll() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(SITE.version) || !text.includes("</html>")) {
    throw new Error("the site is being replaced");
  }
  const cache = await caches.open(family + SITE.version);
  for (const [file, integrity] of Object.entries(SITE.files)) {
    const fetchWhole = (/** @type {RequestCache} */ cache) => fetch(file, { integrity, cache });
    const stored = await caches.match(file);
    await cache.put(
      file,
      stored ?? (await fetchWhole("default").catch(() => fetchWhole("reload"))),
    );
  }
  // Made anew, since a page may not be answered with a response that was redirected.
  await cache.put("index.html", new Response(text, { headers: page.headers }));
  await worker.skipWaiting();
}

/** @param {string} [but] */
async function dropVersions(but) {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + but) await caches.delete(name);
  }
}

/** The stored page stands in only for a host that is out of reach or out of order. @param {string} url */
async function latestPage(url) {
  const stored = await caches.match("index.html", { cacheName: family + SITE.version });
  const signal = stored && AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
    if (response.status >= 500) return stored ?? response;
    await response.clone().arrayBuffer(); // all of it, within the patience
    if (GONE.includes(response.status)) {
      await Promise.all([worker.registration.unregister(), dropVersions()]);
    }
    return response;
  } catch {
    return stored ?? Response.error();
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(storeAll());
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropVersions(SITE.version).then(() => worker.clients.claim()));
worker.onfetch = (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  const name = url.pathname.slice(folder.pathname.length);
  if (!url.href.startsWith(folder.href)) return;
  if (name === "" || name === "index.html") event.respondWith(latestPage(url.href));
  else if (Object.hasOwn(SITE.files, name)) {
    event.respondWith(caches.match(name).then((stored) => stored ?? fetch(event.request)));
  }
};
