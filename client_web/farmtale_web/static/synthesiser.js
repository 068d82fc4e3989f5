// The worker: a second Python that makes clips, so that no frame waits for one.

import { bootPython, withBytes } from "./boot.js";

/** @type {Promise<any> | undefined} */
let synthesiser;

self.onmessage = async ({ data: { site, base, order } }) => {
  try {
    synthesiser ??= bootPython(site, base, {}, () => {}).then((python) =>
      python.pyimport("farmtale_web.page.synthesiser"),
    );
    const ready = await synthesiser;
    if (!order) return;
    const answer = ready.carry_out(order);
    const bytes = withBytes(answer, (it) => it.slice());
    answer.destroy();
    postMessage(bytes, { transfer: [bytes.buffer] });
  } catch (error) {
    console.error(error);
    synthesiser = undefined;
    if (order) postMessage(undefined);
  }
};
