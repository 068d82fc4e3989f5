// The picture that covers the game while it loads, or once it cannot go on. This is no module and
// uses nothing new, so that a browser which cannot run the rest can still say so.

function showCover(/** @type {string} */ state, /** @type {string} */ detail) {
  const part = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  part("cover").hidden = !state;
  part("game").hidden = Boolean(state) && state !== "loading";
  part("cover").className = state;
  part("detail").textContent = detail;
}

document.documentElement.lang = /^zh/i.test(navigator.language) ? "zh-CN" : "en";
(() => {
  const needs = ["WebAssembly", "WebGL2RenderingContext", "DecompressionStream", "FontFace"];
  const lacking = needs.filter((name) => !(name in window));
  if (location.protocol === "file:") showCover("unserved", "");
  else if (lacking.length) showCover("unfit", lacking.join(", "));
  else {
    showCover("loading", "");
    const fail = (/** @type {Event} */ event) => {
      const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
      const state = event instanceof ErrorEvent ? "unfit" : "unloaded";
      const isScript = event instanceof ErrorEvent || event.target instanceof HTMLScriptElement;
      if (isScript && cover.className === "loading") {
        showCover(state, event instanceof ErrorEvent ? event.message : "");
      }
    };
    addEventListener("error", fail, true);
  }
  /** @type {HTMLElement} */ (document.getElementById("again")).onclick = () => location.reload();
})();
