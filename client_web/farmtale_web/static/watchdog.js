// A log or a save can ask for centuries of play, so Python is interrupted if it takes too long.

const LIMIT_MS = 60_000;
/** A longer gap between two looks is no work of Python's: a box was open, or the device slept. */
const LONGEST_GAP_MS = 2000;
const ASKS_TO_A_LOOK = 200;
const SIGINT = 2;

/**
 * Past the limit, Python raises `KeyboardInterrupt`.
 * Watching slows it, so the frames of plain play are not watched.
 * @template T
 * @param {import("pyodide").PyodideAPI} python
 * @param {() => T} work
 */
export function withinLimit(python, work) {
  let [asks, spent, last] = [0, 0, performance.now()];
  // Pyodide reads the first cell of this every few steps, as if another thread might write there.
  const signals = {
    get 0() {
      if (++asks % ASKS_TO_A_LOOK) return 0;
      const now = performance.now();
      spent += Math.min(now - last, LONGEST_GAP_MS);
      last = now;
      if (spent < LIMIT_MS) return 0;
      spent = 0;
      return SIGINT;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(/** @type {any} */ (signals));
  try {
    return work();
  } finally {
    python.setInterruptBuffer(/** @type {any} */ (undefined));
  }
}
