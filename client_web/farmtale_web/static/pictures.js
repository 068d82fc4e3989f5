// Picture files and glyphs, for page/pictures.py. The browser's own decoder cannot answer at once,
// and rounds the colours of translucent pixels, so PNG is left to a library.

import { withBytes } from "./boot.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

/** @param {string} runtime The address of the folder that holds the libraries. */
export async function loadPictures(runtime) {
  const wasm = fetch(`${runtime}/png.wasm`).then((response) => response.arrayBuffer());
  /** @type {[typeof import("@jsquash/png/codec/pkg/squoosh_png.js"), any, ArrayBuffer]} */
  const [png, gif, code] = await Promise.all([
    import(`${runtime}/png.js`),
    import(`${runtime}/gif.js`),
    wasm,
  ]);
  await png.default(code);
  return {
    /** Nothing, if it is damaged. @param {PyBuffer} file */
    decodePng(file) {
      try {
        return withBytes(file, png.decode).data;
      } catch {
        return undefined;
      }
    },
    /** @param {PyBuffer} pixels @param {number} width @param {number} height */
    encodePng: (pixels, width, height) =>
      withBytes(pixels, (bytes) => png.encode(bytes, width, height, 8)),
    newGif() {
      const encoder = gif.GIFEncoder();
      return {
        /** @param {PyBuffer} pixels @param {number} width @param {number} height @param {number} delay */
        add(pixels, width, height, delay) {
          const rgba = withBytes(pixels, (bytes) => bytes.slice());
          const palette = gif.quantize(rgba, 256);
          encoder.writeFrame(gif.applyPalette(rgba, palette), width, height, { palette, delay });
        },
        finish() {
          encoder.finish();
          return encoder.bytes();
        },
      };
    },
  };
}

export class Glyphs {
  #pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  #fonts = 0;

  /** @param {ArrayBuffer} own The game's font. */
  constructor(own) {
    this.own = this.#add(own);
  }

  /** Returns its family. @param {PyBuffer} file */
  addFont(file) {
    return this.#add(withBytes(file, (bytes) => bytes.slice().buffer));
  }

  /** A font that lacks a letter leaves it to the next in the list. @param {string} family @param {string} letter */
  hasGlyph(family, letter) {
    if (family === this.own) return true; // the browser finds a stand-in for any that it lacks
    const shape = (/** @type {string} */ families) =>
      this.draw(families, letter, 16, 0, 32, 32, 8, 20).join();
    return shape(`${family}, ${this.own}`) !== shape(this.own);
  }

  /** @param {string} family @param {string} text @param {number} pixels */
  measure(family, text, pixels) {
    this.#pen.font = `${pixels}px ${family}`;
    return this.#pen.measureText(text).width;
  }

  /**
   * @param {string} family @param {string} text @param {number} pixels @param {number} stroke
   * @param {number} width @param {number} height @param {number} x @param {number} y
   */
  draw(family, text, pixels, stroke, width, height, x, y) {
    const pen = this.#pen;
    if (pen.canvas.width < width) pen.canvas.width = width;
    if (pen.canvas.height < height) pen.canvas.height = height;
    pen.clearRect(0, 0, width, height);
    pen.font = `${pixels}px ${family}`;
    pen.lineJoin = "round";
    pen.lineWidth = 2 * stroke;
    pen.fillText(text, x, y);
    if (stroke) pen.strokeText(text, x, y);
    return pen.getImageData(0, 0, width, height).data;
  }

  /** @param {ArrayBuffer} file */
  #add(file) {
    const family = `farmtale${this.#fonts++}`;
    document.fonts.add(new FontFace(family, file));
    return family;
  }
}
