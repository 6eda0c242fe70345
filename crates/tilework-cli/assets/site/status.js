// How the site itself stands, whichever page is shown.

import { Store } from "../shared/store.js";

/**
 * @typedef {object} Status
 * @property {"downloading" | "interrupted" | "ready" | "insecure" | "refused"} offline Whether it would work with no network, or why not.
 * @property {number} downloaded The part of the engine and its tables that has come, from 0 to 1.
 * @property {number} waiting How many answers wait for a download.
 * @property {boolean} isOutdated Whether a reload would bring a newer release.
 * @property {boolean} isForgetful Whether the browser has refused a database, so that games last only as long as the tab.
 * @property {(() => unknown) | null} install Asks to install the app, if the browser has offered that.
 */

/** For work that goes on as long as the tab is open. */
export const FOREVER = new AbortController().signal;

/** @type {Status} */
const AT_FIRST = {
  offline: "downloading",
  downloaded: 0,
  waiting: 0,
  isOutdated: false,
  isForgetful: false,
  install: null,
};

export const status = new Store(AT_FIRST, FOREVER, () => {});
