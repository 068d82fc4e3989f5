// The log that the page's address names, as in `?watch=logs/harvest.jsonl&line=120`.

import { site } from "./site.js";

const PATIENCE_MS = 60_000;

/** @typedef {{name: string, content: Uint8Array, line: number}} LinkedLog */

/** Throws if it cannot be had. @returns {Promise<LinkedLog | undefined>} */
export async function fetchLinkedLog() {
  const asked = new URLSearchParams(location.search);
  const watch = asked.get("watch");
  if (watch === null) return undefined;
  const url = new URL(watch, location.href);
  if (url.protocol !== location.protocol || url.host !== location.host) {
    throw new Error("the log must be on this site");
  }
  if (!/\.jsonl$/i.test(url.pathname) || url.search) throw new Error("its name must end in .jsonl");
  const line = asked.get("line") ?? "0";
  if (!/^\d{1,9}$/.test(line)) throw new Error("`line` must be a whole number");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { redirect: "error", cache: "no-cache", signal });
  const name = url.pathname.replace(/.*\//, "");
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    bytes += part.value.length;
    if (bytes > site.mostLogBytes) {
      await reader.cancel();
      throw new Error(`a log may have ${site.mostLogBytes.toLocaleString("en")} bytes here`);
    }
    chunks.push(part.value);
  }
  const content = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { name, content, line: Number(line) };
}

/** From now on, reloading the page opens the game and not the log. */
export function forgetLink() {
  history.replaceState(null, "", location.pathname);
}
