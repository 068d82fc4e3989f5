// Loads the game, hands it the browser's parts, and gives it frames. The rest is Python.

import { bootPython, fetchPacked } from "./boot.js";
import { download, exchangeFiles } from "./files.js";
import { Gpu } from "./gpu.js";
import { canvasSize, keyboard, listen, watchPads } from "./input.js";
import { fetchLinkedLog, forgetLink } from "./link.js";
import { Glyphs, loadPictures } from "./pictures.js";
import { part, site } from "./site.js";
import { Sound } from "./sound.js";
import { Store, TakenOver } from "./store.js";
import { Unstored } from "./unstored.js";
import { withinLimit } from "./watchdog.js";

/** @typedef {import("./types.js").App} App */

const SAVE_MS = 500;
/** Of the progress bar. The rest is for starting. */
const FETCHING_SHARE = 0.8;

/** @type {HTMLCanvasElement} */
const canvas = part("game");
const base = new URL(".", location.href);
const sound = new Sound(site, (answer) => tell((it) => it.synthesised(answer)));
/** There is none before the title, or once the game has stopped. @type {App | undefined} */
let app;
/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {Unstored | undefined} */
let unstored;

/** The one way into the running game. @param {(app: App) => void} act */
function tell(act) {
  try {
    if (app) act(app);
  } catch (error) {
    console.error(error);
    const crashed = app;
    if (lastLine(error) === "KeyboardInterrupt") stop("overlong", "");
    else stop("crashed", lastLine(error));
    const log = crashed?.crash();
    part("log").hidden = !log;
    part("log").onclick = () => download("farmtale-crash.jsonl", log ?? "");
  }
}

/** For what may read a stranger's file. @param {(app: App) => void} act */
function tellWithinLimit(act) {
  tell((it) => withinLimit(python, () => act(it)));
}

/** @param {string} state @param {string} detail */
function stop(state, detail) {
  app = undefined;
  sound.silence();
  showCover(state, detail);
  unstored?.noteStopped();
  if (state === "unwatched" || state === "overlong") forgetLink();
  if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {unknown} error */
function lastLine(error) {
  return String(error).trim().split("\n").pop() ?? "";
}

/** Lets the browser paint it, even though Python is about to take the thread. @param {number} share */
function showProgress(share) {
  part("progress").value = share;
  return new Promise((resolve) => setTimeout(resolve));
}

/** @param {WebGL2RenderingContext} gl @param {boolean} visiting It only shows a linked log. */
async function load(gl, visiting) {
  let fetched = 0;
  const count = (/** @type {number} */ bytes) => {
    fetched += bytes;
    part("progress").value = (fetched / site.bytes) * FETCHING_SHARE;
  };
  const env = { FARMTALE_HOME: site.home, LANGUAGE: navigator.language };
  const font = fetchPacked(new URL(site.font, base), count).then((it) => it.arrayBuffer());
  const booting = bootPython(site, base.href, env, count).then(async (booted) => {
    python = booted;
    sound.warmUp(); // no sooner, or it would fetch the same files a second time
    await showProgress(FETCHING_SHARE);
    return python.pyimport("farmtale_web.page.app");
  });
  const [page, pictures, glyphs] = await Promise.all([
    booting,
    loadPictures(new URL(site.runtime, base).href),
    font.then((file) => new Glyphs(file)),
  ]);
  await Promise.all([showProgress(0.92), document.fonts.load(`16px ${glyphs.own}`)]);

  const store = new Store(`farmtale ${base.pathname}`, python.FS, site.home, site.passedOver);
  const trouble = await (visiting ? store.peek() : store.open());
  const keep = (/** @type {boolean} */ asked) =>
    store.keep().then(
      (cause) => {
        unstored?.noteKept(cause);
        tell((it) => it.kept(cause, asked));
      },
      (error) => stop(error instanceof TakenOver ? "elsewhere" : "crashed", ""),
    );
  const host = {
    gpu: new Gpu(gl),
    pictures,
    glyphs,
    sound,
    files: exchangeFiles((name, content) => tellWithinLimit((it) => it.receive(name, content))),
    keepNow: () => void keep(true),
    setFullscreen,
    askForText: (/** @type {string} */ question, /** @type {string} */ text) =>
      prompt(question, text) ?? undefined,
    visiting,
    async openStore() {
      forgetLink();
      const cause = await store.open();
      tell((it) => it.store_opened(cause));
      keepSaving(() => keep(false));
    },
  };
  app = page.App(host, trouble, ...site.packs);
  unstored = new Unstored(store, /** @type {App} */ (app));
  if (!visiting) keepSaving(() => keep(false));
}

/** @param {() => Promise<void>} keep */
function keepSaving(keep) {
  const save = () => {
    tell((it) => it.write_saves());
    return keep();
  };
  const again = () => save().then(() => app && setTimeout(again, SAVE_MS));
  setTimeout(again, SAVE_MS);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

/** A browser may refuse, as it does unless the player has just pressed something. @param {boolean} on */
async function setFullscreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    if (on) await keyboard()?.lock(["Escape"]); // so that it still pauses
  } catch {
    tell((it) => it.fullscreen_is(Boolean(document.fullscreenElement)));
  }
}

function run() {
  const devices = /** @type {App} */ (app).devices;
  /** @type {import("./input.js").Send} */
  const send = (act) => tellWithinLimit(() => act(devices));
  const pollPads = watchPads(send);
  listen(canvas, send);
  document.onfullscreenchange = () =>
    tell((it) => it.fullscreen_is(Boolean(document.fullscreenElement)));
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => tell((it) => it.renew_graphics()));

  /** @type {number | undefined} */
  let before;
  let watched = false;
  const frame = (/** @type {number} */ now) => {
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    const [width, height] = canvasSize(canvas);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pollPads();
    (watched ? tellWithinLimit : tell)((it) => {
      watched = it.frame(seconds, width, height);
    });
    if (app) requestAnimationFrame(frame);
  };
  frame(performance.now());
  before = undefined;
}

async function main() {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return showCover("unfit", "WebGL 2");
  const link = await fetchLinkedLog().catch((error) => lastLine(error.message));
  if (typeof link === "string") return stop("unwatched", link);
  try {
    await load(gl, Boolean(link));
    // For the browser's console and for tests.
    Object.assign(globalThis, { farmtale: { python, app } });
  } catch (error) {
    console.error(error);
    const unfit = error instanceof WebAssembly.CompileError;
    return showCover(unfit ? "unfit" : "unloaded", lastLine(error));
  }
  if (link) {
    tellWithinLimit((it) => {
      const fault = it.watch_link(link.name, link.content, link.line);
      if (fault) stop("unwatched", fault);
    });
  }
  if (app) run();
  if (!app) return;
  showCover("", "");
  performance.mark("title");
  setTimeout(() => {
    tell((it) => it.turn_sound_on());
    navigator.serviceWorker?.register("offline.js").catch(console.warn);
  }, 100);
}

if (part("cover").className === "loading") main();
