// A frame's passes on WebGL 2. It answers `Gpu` in paint/passes.py, through page/graphics.py.

import { withBytes } from "./boot.js";
import { site } from "./site.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

const VERSION = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

export class Gpu {
  /** @type {Record<string, {id: WebGLProgram, uniforms: Map<string, WebGLUniformLocation | null>}>} */
  #programs = {};
  /** @type {Record<string, {texture: WebGLTexture, buffer: WebGLFramebuffer, size: string}>} */
  #surfaces = {};
  #width = 1;
  #height = 1;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /** Call first, and again when a lost context is back. Returns a texture's longest side. */
  prepare() {
    const gl = this.gl;
    this.#surfaces = {};
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (let index = 0; index < site.quadBytes / 16; index++) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, site.quadBytes, index * 16);
      gl.vertexAttribDivisor(index, 1);
    }
    return gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2 ** 16;
  }

  /** @param {string} name @param {string} vertex @param {string} fragment */
  addProgram(name, vertex, fragment) {
    const gl = this.gl;
    const id = gl.createProgram();
    const logs = [vertex, fragment].map((source, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return () => "";
      gl.shaderSource(shader, VERSION + source);
      gl.compileShader(shader);
      gl.attachShader(id, shader);
      return () => gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(id);
    if (!gl.getProgramParameter(id, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`${name}: ${gl.getProgramInfoLog(id)} ${logs.map((log) => log())}`);
    }
    this.#programs[name] = { id, uniforms: new Map() };
    gl.uniform1i(this.#uniform(name, "map"), 1);
  }

  /** @param {number} width @param {number} height */
  newSheet(width, height) {
    this.#sized("sheet", width, height);
  }

  /** @param {number} u @param {number} v @param {number} width @param {number} height @param {PyBuffer} pixels */
  patchSheet(u, v, width, height, pixels) {
    const gl = this.gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#surfaces.sheet.texture);
    withBytes(pixels, (bytes) =>
      gl.texSubImage2D(gl.TEXTURE_2D, 0, u, v, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes),
    );
  }

  /** @param {string} program @param {string} name @param {number[]} values */
  setUniform(program, name, ...values) {
    const setters = /** @type {const} */ (["uniform1fv", "uniform2fv", "uniform3fv"]);
    this.gl[setters[values.length - 1]](this.#uniform(program, name), values);
  }

  /** @param {string} target @param {number} width @param {number} height @param {[number, number, number, number]} colour */
  begin(target, width, height, ...colour) {
    const gl = this.gl;
    const buffer = target === "window" ? null : this.#sized(target, width, height).buffer;
    gl.bindFramebuffer(gl.FRAMEBUFFER, buffer);
    if (target === "ground") {
      gl.activeTexture(gl.TEXTURE1);
      gl.bindTexture(gl.TEXTURE_2D, this.#surfaces.map.texture);
      gl.activeTexture(gl.TEXTURE0);
    }
    this.#width = width;
    this.#height = height;
    gl.viewport(0, 0, width, height);
    gl.clearColor(...colour);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** @param {string} program @param {string} source @param {string} blend @param {PyBuffer} quads @param {number[]} view */
  draw(program, source, blend, quads, ...view) {
    const gl = this.gl;
    if (blend === "replace") gl.disable(gl.BLEND);
    else gl.enable(gl.BLEND);
    if (blend === "add") gl.blendFunc(gl.ONE, gl.ONE);
    else gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    this.setUniform(program, "view", ...view);
    this.setUniform(program, "size", this.#width, this.#height);
    gl.bindTexture(gl.TEXTURE_2D, this.#surfaces[source].texture);
    withBytes(quads, (bytes) => {
      gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, bytes.length / site.quadBytes);
    });
  }

  /** Also puts the program in use. @param {string} program @param {string} name */
  #uniform(program, name) {
    const { id, uniforms } = this.#programs[program];
    this.gl.useProgram(id);
    if (!uniforms.has(name)) uniforms.set(name, this.gl.getUniformLocation(id, name));
    return uniforms.get(name) ?? null;
  }

  /** @param {string} name @param {number} width @param {number} height */
  #sized(name, width, height) {
    const gl = this.gl;
    this.#surfaces[name] ??= {
      texture: gl.createTexture(),
      buffer: gl.createFramebuffer(),
      size: "",
    };
    const surface = this.#surfaces[name];
    if (surface.size !== `${width} ${height}`) {
      surface.size = `${width} ${height}`;
      const { TEXTURE_2D: flat, RGBA } = gl;
      gl.bindTexture(flat, surface.texture);
      gl.texImage2D(flat, 0, RGBA, width, height, 0, RGBA, gl.UNSIGNED_BYTE, null);
      gl.texParameteri(flat, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(flat, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      gl.bindFramebuffer(gl.FRAMEBUFFER, surface.buffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, flat, surface.texture, 0);
    }
    return surface;
  }
}
