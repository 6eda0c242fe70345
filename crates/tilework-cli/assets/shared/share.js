// Ways to take something away from a page: the clipboard, the phone's share sheet, and a file.

import { linkTo } from "./address.js";
import { toast } from "./announce.js";
import { button, field } from "./controls.js";
import { div, h } from "./view.js";

/** @import {ElementView, View} from "./view.js" */

/** @param {string} text */
export async function copy(text) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = copyByCommand(text);
  }
  toast(isCopied ? "Copied." : "This browser would not copy. Select the text and copy it by hand.");
}

/** Over plain HTTP, as on a home network, this older way is the only one. @type {(text: string) => boolean} */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  function supply(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

/** Nothing, in a browser that has no share sheet. @type {(content: {text?: string, url?: string}) => View} */
export function shareButton(content) {
  async function share() {
    try {
      await navigator.share(content);
    } catch (error) {
      const isDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!isDismissed) await copy([content.text, content.url].filter(Boolean).join(" "));
    }
  }
  return "share" in navigator && button("Share", share);
}

/** A link to one of our addresses, with Copy and Share. @type {(label: string, hash: string) => ElementView} */
export function shareLink(label, hash) {
  const url = linkTo(hash);
  /** @param {{target: HTMLInputElement}} event */
  const onfocus = (event) => event.target.select();
  return div(
    "row share",
    field(label, h("input", { readonly: true, value: url, onfocus })),
    button("Copy", () => copy(url)),
    shareButton({ url }),
  );
}

/** Saves text or bytes as a file. @type {(name: string, content: string | Blob) => void} */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
