// Files that pass between the page and its player: downloads, the chooser, and what is dropped.

import { withBytes } from "./boot.js";
import { site } from "./site.js";

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(name: string, content: Uint8Array) => void} receive */
export function exchangeFiles(receive) {
  const take = async (/** @type {FileList | null | undefined} */ files) => {
    for (const file of [...(files ?? [])]) {
      // A folder, or a file past the limit, comes empty, and the game says that it is no use.
      const content = await file
        .slice(0, file.size > site.mostFileBytes ? 0 : file.size)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      receive(file.name, new Uint8Array(content));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
  return {
    /** @param {string} name @param {import("pyodide/ffi").PyBuffer} content */
    handOut: (name, content) => withBytes(content, (bytes) => download(name, bytes)),
    /** @param {string} suffix */
    askFor(suffix) {
      const chooser = Object.assign(document.createElement("input"), { type: "file" });
      // A log may be chosen too. A phone would grey out every file of a kind that it does not know.
      if (!matchMedia("(pointer: coarse)").matches) chooser.accept = `${suffix},.jsonl`;
      chooser.onchange = () => take(chooser.files);
      // A gamepad's button may not count as the press that a browser wants first.
      const allowed = navigator.userActivation?.isActive ?? true;
      chooser.click();
      return allowed;
    },
  };
}
