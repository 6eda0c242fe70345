// What the site shows around every page: a warning if things are not being kept, and whether it works offline.

import { button } from "../shared/controls.js";
import { patch } from "../shared/patch.js";
import { hasUnstored, storing } from "../shared/storage.js";
import { h } from "../shared/view.js";
import { FIXED_SEED } from "./engine/jobs.js";
import { status } from "./status.js";

/** @import {View} from "../shared/view.js" */
/** @import {Status} from "./status.js" */

/** @type {(status: Status) => string} */
const percent = ({ downloaded }) => `${Math.min(Math.floor(100 * downloaded), 99)}%`;

/** @type {(status: Status) => string} */
const readiness = (state) =>
  ({
    downloading: `Downloading for use offline: ${percent(state)}`,
    interrupted: "Not ready offline: the download goes on when the connection is back",
    ready: "Ready to work offline",
    insecure: "Not available offline, which needs HTTPS",
    refused: "Not ready offline: this browser could not store the site",
  })[state.offline];

/** @type {(status: Status) => View} */
function warnings({ isForgetful, isOutdated }) {
  const exportLink = h("a", { href: "#/data" }, "Export your data");
  const cause = isForgetful ? "This browser refuses storage" : "This browser’s storage is full or refused";
  if (isForgetful || hasUnstored()) {
    const text = `${cause}, so what you do now lasts only until you close or reload this tab. `;
    return h("p", { class: "notice bad small", role: "alert" }, text, exportLink, " to keep it.");
  }
  return (
    isOutdated &&
    h(
      "p",
      { class: "notice small", role: "status" },
      "A new version is ready. Your games and lists stay. ",
      button("Reload", () => location.reload(), { class: "link" }),
    )
  );
}

/** @type {(status: Status) => View} */
const footer = (state) => [
  h("span", { class: state.offline === "ready" && "good" }, readiness(state)),
  FIXED_SEED !== null && h("span", {}, `Every deal has the seed ${FIXED_SEED}`),
  h("a", { href: "#/data" }, "Your data"),
  state.install && button("Install as an app", state.install, { class: "link" }),
  state.waiting > 0 &&
    state.offline === "downloading" &&
    h("p", { class: "fetching waiting" }, `Downloading… ${percent(state)}`),
];

export function showFrame() {
  const top = document.createElement("div");
  const bottom = document.createElement("footer");
  top.className = "site-warnings";
  bottom.className = "site-footer soft small";
  document.querySelector("main")?.before(top);
  document.querySelector("main")?.after(bottom);

  function draw() {
    patch(top, warnings(status.state));
    patch(bottom, footer(status.state));
  }
  status.watch((state) => ({ ...state, downloaded: percent(state), install: Boolean(state.install) }), draw);
  storing.addEventListener("change", draw);
}
