// The browser's keyboard, pointer, gamepads and focus, passed on to page/devices.py.

import { site } from "./site.js";

/** @typedef {(act: (devices: import("./types.js").Devices) => void) => void} Send */

const PIXELS_TO_A_NOTCH = 100;
const LINES_TO_A_NOTCH = 3;
/** Reloading, fullscreen and the developer's tools stay the browser's. */
const BROWSER_KEYS = ["F5", "F11", "F12"];
/** A phone or a tablet. */
const FINGERS_ONLY = matchMedia("(pointer: coarse)");

/**
 * In pixels. The game scales by whole numbers, which on a small screen can leave its buttons a
 * quarter smaller than there is room for. So for fingers, the canvas is one that fits exactly.
 * So it is in a small window, where text would be drawn with too few pixels, or be cut off.
 * @param {HTMLCanvasElement} canvas
 */
export function canvasSize(canvas) {
  const box = FINGERS_ONLY.matches
    ? { width: canvas.clientWidth, height: canvas.clientHeight } // before it is turned
    : canvas.getBoundingClientRect();
  const fit = Math.min(box.width / site.layout[0], box.height / site.layout[1]) || 1;
  const scale = fit * devicePixelRatio;
  const fitted = FINGERS_ONLY.matches ? Math.max(1, Math.round(scale)) : Math.ceil(scale);
  const density = FINGERS_ONLY.matches || scale < 2 ? fitted / fit : devicePixelRatio;
  return [box.width, box.height].map((side) => Math.max(1, Math.round(side * density)));
}

/** @param {HTMLCanvasElement} canvas @param {Send} send */
export function listen(canvas, send) {
  listenToKeys(canvas, send);
  listenToPointer(canvas, send);
  if (FINGERS_ONLY.matches) send((it) => it.expect_touch());
  const loseFocus = () => send((it) => it.lose_focus());
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
}

/** @param {HTMLCanvasElement} canvas @param {Send} send */
function listenToKeys(canvas, send) {
  addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.altKey || event.metaKey);
    const typing = plain || event.getModifierState("AltGraph");
    const modifier = /^(Control|Alt)/.test(event.code);
    if (canvas.hidden || BROWSER_KEYS.includes(event.code) || !(typing || modifier)) return;
    event.preventDefault();
    const text = typing && [...event.key].length === 1 ? event.key : "";
    if (text && plain && !event.shiftKey) send((it) => it.key_shows(event.code, text));
    send((it) => it.key_down(event.code, text, event.repeat));
  });
  addEventListener("keyup", (event) => send((it) => it.key_up(event.code)));
  // Where a browser does not tell its layout, the keys' letters are learnt as they are pressed.
  const readLayout = async () => {
    /** @type {Map<string, string> | undefined} */
    const layout = await keyboard()
      ?.getLayoutMap()
      .catch(() => undefined);
    for (const [code, letter] of layout ?? []) send((it) => it.key_shows(code, letter));
  };
  addEventListener("focus", readLayout);
  readLayout();
}

/** Chromium's alone. @returns {any} */
export function keyboard() {
  return /** @type {any} */ (navigator).keyboard;
}

/** @param {HTMLCanvasElement} canvas @param {Send} send */
function listenToPointer(canvas, send) {
  let held = 0;
  // A second button of one mouse comes as a move, so every event is searched for changes.
  const follow = (/** @type {PointerEvent} */ event) => {
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    const { buttons } = event;
    const x = (event.offsetX * canvas.width) / canvas.clientWidth;
    const y = (event.offsetY * canvas.height) / canvas.clientHeight;
    if (event.pointerType === "touch" || (event.pointerType === "pen" && FINGERS_ONLY.matches)) {
      send((it) => it.finger(event.type, event.pointerId, x, y));
      return;
    }
    if (!event.isPrimary) return;
    const changed = held ^ buttons;
    held = buttons;
    send((it) => {
      it.point(x, y);
      for (let bit = 0; bit < 5; bit++) {
        if ((changed >> bit) & 1) it.button(bit, Boolean((buttons >> bit) & 1));
      }
    });
  };
  canvas.onpointerdown = canvas.onpointermove = follow;
  canvas.onpointerup = canvas.onpointercancel = follow;
  // Or the right button would open a menu, the middle one scroll, and the side ones leave the page.
  canvas.oncontextmenu = canvas.onmouseup = (event) => event.preventDefault();
  canvas.onmousedown = (event) => event.button === 0 || event.preventDefault();
  const scroll = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notch = event.deltaMode ? LINES_TO_A_NOTCH : PIXELS_TO_A_NOTCH;
    // With Shift held to run, a browser turns the wheel sideways.
    const down = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    send((it) => it.scroll(Math.max(-1, Math.min(1, -down / notch))));
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
}

/** Returns what to call in each frame. All gamepads count as one. @param {Send} send */
export function watchPads(send) {
  /** @type {Record<string, string>} */
  const last = {};
  const isNews = (/** @type {string} */ name, /** @type {number[]} */ ...values) => {
    const old = last[name];
    last[name] = values.some(Boolean) ? values.join() : "";
    return last[name] !== (old ?? "");
  };
  const farthest = (/** @type {number[]} */ values) =>
    values.reduce((most, it) => (Math.abs(it) > Math.abs(most) ? it : most), 0);
  return () => {
    /** @type {Gamepad[]} */
    let pads = [];
    try {
      pads = navigator.getGamepads().filter((pad) => pad !== null);
    } catch {} // a page that is framed, or not secure, may have none
    for (let button = 0; button < 16; button++) {
      const amount = farthest(pads.map((pad) => pad.buttons[button]?.value ?? 0));
      if (isNews(`button ${button}`, amount)) send((it) => it.pad_button(button, amount));
    }
    for (const stick of [0, 1]) {
      const [x, y] = [0, 1].map((way) =>
        farthest(pads.map((pad) => pad.axes[2 * stick + way] ?? 0)),
      );
      if (isNews(`stick ${stick}`, x, y)) send((it) => it.pad_stick(stick, x, y));
    }
  };
}
