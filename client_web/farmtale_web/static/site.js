// What the build wrote into the page, and the page's own elements.

export const part = (/** @type {string} */ id) => /** @type {any} */ (document.getElementById(id));
/** @type {import("./types.js").Site} */
export const site = JSON.parse(part("site").textContent);
