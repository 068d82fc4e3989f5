// Sound out through Web Audio, and the worker in which clips are synthesised. See page/speakers.py.

import { withBytes } from "./boot.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

const GLIDE_SECONDS = 0.008;
/** A tune is copied a piece at a time, between frames. */
const SAMPLES_AT_ONCE = 100_000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {source: AudioBufferSourceNode, volume: GainNode}>} */
  #playing = new Map();

  /**
   * @param {import("./types.js").Site} site
   * @param {(answer: Uint8Array | undefined) => void} answer Is given nothing if the worker failed.
   */
  constructor(site, answer) {
    this.site = site;
    this.answer = answer;
  }

  /** Whether this browser has sound. It lets none be heard until the player has pressed something. */
  open() {
    if (this.#audio || !globalThis.AudioContext) return Boolean(this.#audio);
    const audio = new AudioContext();
    const follow = () => (document.hidden ? audio.suspend() : audio.resume());
    for (const kind of ["keydown", "pointerup", "gamepadconnected", "visibilitychange"]) {
      addEventListener(kind, follow, true);
    }
    this.#audio = audio;
    return true;
  }

  /**
   * @param {number} channel @param {PyBuffer} samples 16-bit, with the ears interleaved.
   * @param {number} ears @param {number} rate @param {number} gain @param {boolean} loop
   */
  start(channel, samples, ears, rate, gain, loop) {
    const audio = this.#audio;
    // An effect that could not be heard now would be heard late.
    if (!audio || (audio.state !== "running" && !loop)) return;
    const levels = new Int16Array(withBytes(samples, (bytes) => bytes.slice().buffer));
    const buffer = audio.createBuffer(ears, Math.max(1, levels.length / ears), rate);
    const source = new AudioBufferSourceNode(audio, { loop });
    const volume = new GainNode(audio, { gain });
    source.connect(volume).connect(audio.destination);
    this.#playing.set(channel, { source, volume });
    const fill = (/** @type {number} */ from) => {
      if (!this.#playing.has(channel)) return;
      const to = Math.min(buffer.length, from + SAMPLES_AT_ONCE);
      for (let ear = 0; ear < ears; ear++) {
        const track = buffer.getChannelData(ear);
        for (let at = from; at < to; at++) track[at] = (levels[at * ears + ear] ?? 0) / 32768;
      }
      if (to < buffer.length) setTimeout(fill, 0, to);
      else Object.assign(source, { buffer }).start();
    };
    fill(0);
  }

  /** @param {number} channel @param {number} gain */
  setGain(channel, gain) {
    const now = this.#audio?.currentTime ?? 0;
    const level = this.#playing.get(channel)?.volume.gain;
    level?.cancelScheduledValues(now).setTargetAtTime(gain, now, GLIDE_SECONDS);
  }

  /** @param {number} channel */
  stop(channel) {
    const playing = this.#playing.get(channel);
    if (playing?.source.buffer) playing.source.stop();
    playing?.volume.disconnect();
    this.#playing.delete(channel);
  }

  silence() {
    for (const channel of this.#playing.keys()) this.stop(channel);
  }

  /** Starts the worker's Python, so that it is ready by the time of the first order. */
  warmUp() {
    if (globalThis.AudioContext) this.#send(undefined);
  }

  /** @param {PyBuffer} order */
  synthesise(order) {
    this.#send(withBytes(order, (it) => it.slice()));
  }

  /** @param {Uint8Array | undefined} order */
  #send(order) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("synthesiser.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = (event) => this.answer(event.data);
      this.#worker.onerror = () => {
        this.#worker = undefined;
        this.answer(undefined);
      };
    }
    this.#worker.postMessage({ site: this.site, base: document.baseURI, order });
  }
}
