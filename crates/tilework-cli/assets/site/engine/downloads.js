// Fetches the engine and its tables. Each is gzipped, so that it is small whatever the host does.

import { Refusal } from "../../shared/refusal.js";
import { status } from "../status.js";

/** @typedef {{path: string, size: number}} Download Its path is from the site's folder. */

/**
 * `release.json`, which `scripts/build-site` writes.
 * @typedef {object} Release
 * @property {Record<string, Download>} downloads By the engine's names for them, the most needed first.
 */

export const ENGINE = "engine.wasm";

/** All that the first anagram needs. */
export const ESSENTIALS = [ENGINE, "built-in.image", "scowl.image", "slurs.image"];

/** What has come, unpacked. @type {Map<string, Blob>} */
export const downloaded = new Map();

/** By name, the bytes so far. @type {Map<string, number>} */
const received = new Map();

/**
 * Does some work once for each key, unless it fails.
 * @template Value
 * @param {(key: string) => Promise<Value>} work
 * @returns {(key?: string) => Promise<Value>}
 */
function once(work) {
  /** @type {Map<string, Promise<Value>>} */
  const begun = new Map();
  return (key = "") => {
    const promise = begun.get(key) ?? work(key);
    begun.set(key, promise);
    promise.catch(() => begun.delete(key));
    return promise;
  };
}

export const notDownloaded = () =>
  new Refusal("unreachable", "a part of this site cannot be downloaded; check the connection, or reload");

/** @type {() => Promise<Release>} */
export const release = once(async () => {
  try {
    return await (await fetch(new URL("../../release.json", import.meta.url))).json();
  } catch {
    throw notDownloaded();
  }
});

/** Passes bytes on, and keeps the status true. @type {(name: string, release: Release) => TransformStream} */
function meter(name, { downloads }) {
  const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
  received.set(name, 0);
  return new TransformStream({
    transform(chunk, onward) {
      received.set(name, (received.get(name) ?? 0) + chunk.length);
      status.update({ downloaded: [...received.values()].reduce((sum, bytes) => sum + bytes) / total });
      onward.enqueue(chunk);
    },
  });
}

export const download = once(async (name) => {
  const known = await release();
  const { path } = known.downloads[name];
  try {
    const { body } = await fetch(path);
    // An error page, or a file that is cut short, fails gzip's own check.
    const unpacked = body?.pipeThrough(meter(name, known)).pipeThrough(new DecompressionStream("gzip"));
    const blob = await new Response(unpacked).blob();
    downloaded.set(name, blob);
    return blob;
  } catch {
    throw notDownloaded();
  }
});

/** @type {() => Promise<WebAssembly.Module>} */
export const compiledEngine = once(async () => {
  const bytes = await (await download(ENGINE)).arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Refusal("browser", "this browser cannot run the engine, which needs WebAssembly with SIMD");
  }
});
