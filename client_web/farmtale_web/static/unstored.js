// Guards play that is at risk. It asks the browser not to clear the saves, warns before a tab with
// unstored play closes, and offers that play as a download if the game has to stop.

import { part } from "./site.js";

export class Unstored {
  #failing = false;
  #stopped = false;
  #downloaded = false;
  #askedToPersist = false;

  /** @param {import("./store.js").Store} store @param {import("./types.js").App} app */
  constructor(store, app) {
    this.store = store;
    this.app = app;
    part("save").onclick = () => {
      app.hand_out_saves(store.unstored());
      this.#downloaded = true;
    };
    addEventListener("beforeunload", (event) => {
      const unsaved = !this.#stopped && app.plays_unsaved();
      if (unsaved || (!this.#downloaded && this.#hasSaves())) event.preventDefault();
    });
  }

  /** @param {string | undefined} cause Why the store could not be written, if it could not. */
  noteKept(cause) {
    this.#failing = Boolean(cause);
    if (this.#stopped) this.#offer();
    if (!this.#askedToPersist && this.store.holds("saves/")) {
      this.#askedToPersist = true;
      navigator.storage?.persist?.();
    }
  }

  noteStopped() {
    this.#stopped = true;
    this.#offer();
  }

  #offer() {
    part("unstored").hidden = part("save").hidden = !this.#hasSaves();
  }

  #hasSaves() {
    return this.#failing && this.app.count_saves(this.store.unstored()) > 0;
  }
}
