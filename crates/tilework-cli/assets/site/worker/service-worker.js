// Keeps one release of the site for use offline. `scripts/build-site` puts this beside index.html.
//
// Every other file has its content's hash in its path, so a tab that is still on an earlier release
// goes on being served from that release's cache, and a table that has not changed is not fetched again.

const RELEASE = "the name of the release's folder";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** One host may have several copies of the site. */
const PREFIX = `tilework ${scope} `;
const CACHE = PREFIX + RELEASE;

const INDEX = new URL("index.html", scope).href;

/** Some hosts answer for a missing file with a page, and so does the sign-in of a public network. @param {string} path */
async function fetchFile(path) {
  const response = (await caches.match(path)) ?? (await fetch(path));
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${path} is missing`);
  return response;
}

/** It is a new response, since a browser opens no page that came by a redirect. */
async function fetchIndex() {
  const text = await (await fetch(INDEX, { cache: "no-store" })).text();
  if (!text.includes(RELEASE)) throw new Error("index.html is of another release");
  return new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/** The index is last, so a cache that has it is whole. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @type {{files: string[]}} */
  const { files } = await (await fetchFile(`${RELEASE}/release.json`)).json();
  await Promise.all(files.map(async (path) => cache.put(path, await fetchFile(path))));
  await cache.put(INDEX, await fetchIndex());
}

/** If anything fails, the earlier release stays, and the browser tries again on the next visit. */
async function install() {
  await fill();
  await worker.skipWaiting();
}

/** @param {Request} request */
async function serve(request) {
  const [address] = request.url.split(/[?#]/);
  const isIndex = address === scope || address === INDEX;
  const kept = await (isIndex
    ? caches.match(INDEX, { cacheName: CACHE })
    : caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

/** Earlier releases go once the only tab is on this one. A later one may be installing. */
async function dropEarlierReleases() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) await caches.delete(name);
}

/** A tab says which release it is on, and is told which is ready offline. @param {ExtendableMessageEvent} event */
async function greet({ data, source }) {
  // Another app on the same host may have cleared every cache.
  if (!(await caches.match(INDEX, { cacheName: CACHE }))) await fill();
  source?.postMessage(RELEASE);
  if (data === RELEASE) await dropEarlierReleases();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(serve(event.request));
});

worker.addEventListener("message", (event) => event.waitUntil(greet(event)));
