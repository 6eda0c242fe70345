// Downloads the rest of the site in the background, and has the service worker keep it.

import { toast } from "../shared/announce.js";
import { pause, persist } from "../shared/retry.js";
import { ESSENTIALS, download, release } from "./engine/downloads.js";
import { FOREVER, status } from "./status.js";

/** The name of this release's folder. */
const RELEASE = new URL("..", import.meta.url).pathname.split("/").at(-2);

/** An app may stay open for weeks, and a browser looks for an update only when it opens a page. A guess. */
const HOURS_BETWEEN_LOOKS = 1;

/** One at a time, so that whatever a page is waiting for has most of the line. */
async function downloadAll() {
  await Promise.all(ESSENTIALS.map((name) => download(name)));
  for (const name of Object.keys((await release()).downloads)) {
    await download(name);
    if (status.state.offline === "interrupted") status.update({ offline: "downloading" });
  }
}

/** @type {(worker: ServiceWorker) => Promise<void>} */
const settled = (worker) =>
  new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });

/** Asks which release the service worker holds. It answers only if it holds the whole of it. */
function greet() {
  navigator.serviceWorker.controller?.postMessage(RELEASE);
}

/** @param {MessageEvent<string>} event */
function hearRelease({ data }) {
  status.update({ offline: "ready", isOutdated: data !== RELEASE });
}

/** The tables come from the browser's HTTP cache, where `downloadAll` has just left them. */
async function keepRegistered() {
  const wasReady = status.state.offline === "ready";
  for (let failures = 0; ; failures += 1) {
    const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
    const isNew = !registration?.active;
    if (registration?.installing) await settled(registration.installing);
    if (registration?.active) {
      if (isNew) toast("Ready to work offline.");
      registration.active.postMessage(RELEASE);
      setInterval(() => registration.update().catch(() => {}), HOURS_BETWEEN_LOOKS * 3_600_000);
      return;
    }
    if (wasReady) return;
    status.update({ offline: navigator.onLine ? "refused" : "interrupted" });
    await pause(failures, FOREVER, 2 ** failures);
  }
}

export async function prepareForOffline() {
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    const install = () => offer.prompt().then(() => status.update({ install: null }));
    status.update({ install });
  });
  const workers = navigator.serviceWorker;
  if (workers) {
    workers.onmessage = hearRelease;
    workers.oncontrollerchange = greet;
    greet();
  }
  await persist(
    downloadAll,
    () => status.state.offline === "ready" || status.update({ offline: "interrupted" }),
    FOREVER,
  );
  if (workers) {
    await keepRegistered();
  } else {
    status.update({ offline: isSecureContext ? "refused" : "insecure" });
  }
}
