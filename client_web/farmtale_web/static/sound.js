// Sound out through Web Audio, and the worker in which clips are synthesised. See page/speakers.py.

import { withBytes } from "./boot.js";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

const GLIDE_SECONDS = 0.008;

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
    const buffer = withBytes(samples, (bytes) => {
      const levels = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length >> 1);
      const made = audio.createBuffer(ears, Math.max(1, levels.length / ears), rate);
      for (let ear = 0; ear < ears; ear++) {
        const track = made.getChannelData(ear);
        for (let at = 0; at < track.length; at++) track[at] = levels[at * ears + ear] / 32768 || 0;
      }
      return made;
    });
    const source = new AudioBufferSourceNode(audio, { buffer, loop });
    const volume = new GainNode(audio, { gain });
    source.connect(volume).connect(audio.destination);
    source.start();
    this.#playing.set(channel, { source, volume });
  }

  /** @param {number} channel @param {number} gain */
  setGain(channel, gain) {
    const now = this.#audio?.currentTime ?? 0;
    const level = this.#playing.get(channel)?.volume.gain;
    level?.cancelScheduledValues(now).setTargetAtTime(gain, now, GLIDE_SECONDS);
  }

  /** @param {number} channel */
  stop(channel) {
    this.#playing.get(channel)?.source.stop();
    this.#playing.get(channel)?.volume.disconnect();
    this.#playing.delete(channel);
  }

  silence() {
    for (const channel of this.#playing.keys()) this.stop(channel);
  }

  /** @param {PyBuffer} order */
  synthesise(order) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("synthesiser.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = (event) => this.answer(event.data);
      this.#worker.onerror = () => this.answer(undefined);
    }
    const bytes = withBytes(order, (it) => it.slice());
    this.#worker.postMessage({ site: this.site, base: document.baseURI, order: bytes });
  }
}
