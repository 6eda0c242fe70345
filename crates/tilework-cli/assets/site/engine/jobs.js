// Has the engine do a job, and supplies whatever it turns out to need.

import { Refusal } from "../../shared/refusal.js";
import { FOREVER, status } from "../status.js";
import { compiledEngine, download, downloaded } from "./downloads.js";
import { attempt } from "./pool.js";

/**
 * One of the visitor's word lists. `image` is the name by which the engine asks for what `load` gives.
 * @typedef {{name: string, words: number, alphabet: string, image: string, load: () => Promise<Blob>}} OwnList
 */

/**
 * @typedef {object} Job
 * @property {string} ask A question, or a task of `job.rs`.
 * @property {object} fields
 * @property {Blob} [file]
 * @property {OwnList[]} [lists]
 * @property {(soFar: any) => void} [progress]
 * @property {(reply: any) => void} [rough] Takes a reply that was made without a table, while that downloads.
 */

/** As `serve --seed`, an address such as `index.html?seed=7` makes every deal the same. */
export const FIXED_SEED = new URLSearchParams(location.search).get("seed");

/** The compiled lists that have been needed. @type {Map<string, Blob>} */
const images = new Map();

const nextSeed = () => FIXED_SEED ?? String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** @type {<Value>(arrival: Promise<Value>) => Promise<Value>} */
async function waitFor(arrival) {
  status.update({ waiting: status.state.waiting + 1 });
  try {
    return await arrival;
  } finally {
    status.update({ waiting: status.state.waiting - 1 });
  }
}

/** @type {(name: string, lists: OwnList[]) => Promise<void>} */
async function supply(name, lists) {
  const list = lists.find(({ image }) => image === name);
  if (list) {
    images.set(name, await list.load());
  } else {
    await waitFor(download(name));
  }
}

/** Throws a `Refusal`, or the signal's reason. @type {(job: Job, signal?: AbortSignal) => Promise<{reply: any, image?: ArrayBuffer}>} */
export async function runJob({ ask, fields, file, lists = [], progress, rough }, signal = FOREVER) {
  const job = JSON.stringify({ ask, fields, lists, seed: nextSeed(), is_watched: Boolean(progress) });
  const engine = await waitFor(compiledEngine());
  // Under a service worker every table is here already.
  const mayBeRough = Boolean(rough) && !navigator.serviceWorker?.controller;
  for (;;) {
    const supplies = new Map([...downloaded, ...images]);
    if (file) supplies.set("file", file);
    const passOn = (/** @type {string} */ json) => progress?.(JSON.parse(json));
    const outcome = await attempt({ engine, job, supplies, mayBeRough }, passOn, signal);
    if (outcome.kind === "failure") throw new Refusal(outcome.code, outcome.message);
    if (outcome.kind === "missing") {
      await supply(outcome.name, lists);
    } else if (outcome.doneWithout) {
      rough?.(JSON.parse(outcome.json));
      await download(outcome.doneWithout);
    } else {
      return { reply: JSON.parse(outcome.json), image: outcome.image };
    }
  }
}
