// The Workers. Each does one job at a time, and a search is stopped by ending its Worker: a plain
// host allows no shared memory, so there is no flag that a busy one could look at.

import { notDownloaded } from "./downloads.js";

/** @import {Attempt, Outcome, Report} from "./messages.js" */

/** The analysis board can run three searches at once, and must still answer a key. */
const MOST_WORKERS = 4;

/** A new Worker has its tables to read, so a job waits this long for a busy one first. A guess. */
const PATIENCE_MILLISECONDS = 100;

/** For the same reason, a job that is no longer wanted has this long to finish. A guess. */
const GRACE_MILLISECONDS = 300;

/** The latest to have worked is last. @type {Worker[]} */
const idle = [];

/** @type {{isImpatient: boolean, take: (worker: Worker) => void}[]} */
const queue = [];

let workers = 0;

function assign() {
  while (queue.length > 0) {
    const mayHire = workers === 0 || (workers < MOST_WORKERS && queue[0].isImpatient);
    const worker = idle.pop() ?? (mayHire && hire());
    if (!worker) return;
    queue.shift()?.take(worker);
  }
}

function hire() {
  workers += 1;
  return new Worker(new URL("../worker/engine.js", import.meta.url), { type: "module" });
}

/**
 * Gives the job to a Worker once one is free, unless the signal has been raised by then.
 * @type {(attempt: Attempt, progress: (json: string) => void, signal: AbortSignal) => Promise<Outcome>}
 */
export function attempt(attempt, progress, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const withdraw = () => {
      queue.splice(queue.indexOf(place), 1);
      reject(signal.reason);
    };
    /** @param {Worker} worker */
    const take = (worker) => {
      signal.removeEventListener("abort", withdraw);
      supervise(worker, progress, signal).then(resolve, reject);
      worker.postMessage(attempt);
    };
    const place = { isImpatient: false, take };
    setTimeout(() => {
      place.isImpatient = true;
      assign();
    }, PATIENCE_MILLISECONDS);
    signal.addEventListener("abort", withdraw);
    queue.push(place);
    assign();
  });
}

/**
 * Follows a Worker through one job, and then frees it or ends it.
 * @type {(worker: Worker, progress: (json: string) => void, signal: AbortSignal) => Promise<Outcome>}
 */
function supervise(worker, progress, signal) {
  const watching = new AbortController();
  const until = { signal: watching.signal };
  let grace = 0;

  function free() {
    clearTimeout(grace);
    watching.abort();
    idle.push(worker);
    assign();
  }

  function end() {
    clearTimeout(grace);
    watching.abort();
    worker.terminate();
    workers -= 1;
    assign();
  }

  return new Promise((resolve, reject) => {
    /** @param {MessageEvent<Report>} event */
    function hear({ data }) {
      if (data.kind !== "progress") {
        resolve(data);
        free();
      } else if (!signal.aborted) {
        progress(data.json);
      }
    }
    function abandon() {
      reject(signal.reason);
      grace = setTimeout(end, GRACE_MILLISECONDS);
    }
    /** The script catches its own errors, so it has not loaded. */
    function fail() {
      reject(notDownloaded());
      end();
    }
    worker.addEventListener("message", hear, until);
    worker.addEventListener("error", fail, until);
    signal.addEventListener("abort", abandon, until);
  });
}
