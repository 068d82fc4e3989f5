// The service worker. Every file but the page has its content's hash in its name, so a stored copy
// is never out of date. The page is asked of the host first, which is how a new version arrives.

/** The build fills these in. @type {{version: string, files: string[]}} */
const SITE = { version: "", files: [] };
const PATIENCE_MS = 4000;

const worker = /** @type {any} */ (self);
const folder = new URL(".", location.href);
const family = `farmtale ${folder.pathname} `;

async function storeAll() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(SITE.version)) throw new Error("the site is being replaced");
  const cache = await caches.open(family + SITE.version);
  for (const file of SITE.files) {
    const response = (await caches.match(file)) ?? (await fetch(file));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(file, response);
  }
  await cache.put("index.html", new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + SITE.version) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url */
async function latestPage(url) {
  const stored = await caches.match("index.html", { cacheName: family + SITE.version });
  const signal = stored && AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
    if (!response.ok) return response.type === "opaqueredirect" ? response : (stored ?? response);
    return new Response(await response.text(), { headers: { "Content-Type": "text/html" } });
  } catch {
    return stored ?? Response.error();
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(storeAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldVersions());
worker.onfetch = (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  const name = url.pathname.slice(folder.pathname.length);
  if (!url.href.startsWith(folder.href)) return;
  if (name === "" || name === "index.html") event.respondWith(latestPage(url.href));
  else if (SITE.files.includes(name)) {
    event.respondWith(caches.match(name).then((stored) => stored ?? fetch(event.request)));
  }
};
