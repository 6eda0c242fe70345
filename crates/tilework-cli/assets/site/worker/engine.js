// A Worker that runs the engine, one job at a time. The other side of `imports` is `worker.rs` in tilework-wasm.

/** @import {Attempt, Outcome, Report} from "../engine/messages.js" */

/** By their numbers in `worker.rs`. */
const CHANNELS = /** @type {const} */ (["progress", "reply", "failure", "image", "panic"]);

/** Thrown through the engine when it reads something that the page has yet to supply. */
class Missing extends Error {}

/** @type {{memory: WebAssembly.Memory, answer: () => void} | null} */
let instance = null;

/** The attempt in hand, and what has come of it. @type {Attempt & {sent: Map<string, Uint8Array<ArrayBuffer>>, doneWithout?: string}} */
let current;

let opened = new ArrayBuffer(0);

/** @type {(report: Report) => void} */
const report = (report) => postMessage(report);

/** @type {(bytes?: Uint8Array) => string} */
const text = (bytes) => new TextDecoder().decode(bytes);

/** Addresses past 2 GB arrive as negative numbers. @type {(address: number, length: number) => Uint8Array} */
function memoryAt(address, length) {
  const { memory } = /** @type {NonNullable<typeof instance>} */ (instance);
  return new Uint8Array(memory.buffer, address >>> 0, length);
}

const imports = {
  steady_milliseconds: () => performance.now(),
  unix_milliseconds: () => Date.now(),

  /** @type {(address: number, length: number) => boolean} */
  may_use(address, length) {
    const name = text(memoryAt(address, length));
    if (current.supplies.has(name) || !current.mayBeRough) return true;
    current.doneWithout = name;
    return false;
  },

  /** @type {(address: number, length: number) => number} */
  open(address, length) {
    const name = text(memoryAt(address, length));
    const supply = current.supplies.get(name);
    if (name === "job") {
      opened = new TextEncoder().encode(current.job).buffer;
    } else if (supply) {
      opened = new FileReaderSync().readAsArrayBuffer(supply);
    } else {
      throw new Missing(name);
    }
    return opened.byteLength;
  },

  /** @param {number} address */
  copy_to(address) {
    memoryAt(address, opened.byteLength).set(new Uint8Array(opened));
    opened = new ArrayBuffer(0);
  },

  /** @type {(channel: number, address: number, length: number) => void} */
  send(channel, address, length) {
    const bytes = memoryAt(address, length);
    if (CHANNELS[channel] === "progress") {
      report({ kind: "progress", json: text(bytes) });
    } else {
      current.sent.set(CHANNELS[channel], bytes.slice());
    }
  },
};

/** @type {(attempt: Attempt) => Promise<Outcome>} */
async function carryOut(attempt) {
  current = { ...attempt, sent: new Map() };
  const { sent } = current;
  try {
    instance ??= /** @type {any} */ (await WebAssembly.instantiate(attempt.engine, { worker: imports }))
      .exports;
    instance?.answer();
  } catch (error) {
    // Nothing was unwound, so its locks and half-made tables cannot be trusted.
    instance = null;
    if (error instanceof Missing) return { kind: "missing", name: error.message };
    const cause = text(sent.get("panic")) || `it may have run out of memory (${error})`;
    return { kind: "failure", code: "internal", message: `the engine failed: ${cause}` };
  }
  if (sent.has("failure")) return { kind: "failure", ...JSON.parse(text(sent.get("failure"))).error };
  const { doneWithout } = current;
  return { kind: "reply", json: text(sent.get("reply")), image: sent.get("image")?.buffer, doneWithout };
}

addEventListener("message", async ({ data }) => report(await carryOut(data)));
