// Carries the transport's requests to a server.

import { Refusal } from "./refusal.js";

/**
 * @typedef {object} Request
 * @property {"GET" | "POST"} method
 * @property {string} path Under `api/v1`.
 * @property {Record<string, unknown>} query
 * @property {object} [body] Sent as JSON, unless it is a Blob.
 * @property {(reply: any) => void} [rough] Takes a rougher reply, which a server never needs to give.
 */

/** WebSocket close codes, from RFC 6455. */
const CLOSED_NORMALLY = 1000;
const CLOSED_ABNORMALLY = 1006;

export const unreachable = () => new Refusal("unreachable", "the server cannot be reached");

/** Beside the page, wherever that is. @type {(request: Pick<Request, "path" | "query">) => URL} */
function locate({ path, query }) {
  const url = new URL(`api/v1${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  return url;
}

/** @type {(body: object | undefined) => RequestInit} */
function encode(body) {
  if (body === undefined || body instanceof Blob) return { body };
  return { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
}

/** Gives the reply's JSON or text, or throws a `Refusal`. @type {(request: Request, signal?: AbortSignal) => Promise<any>} */
export async function send(request, signal) {
  let response;
  let reply;
  try {
    response = await fetch(locate(request), { method: request.method, signal, ...encode(request.body) });
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    reply = await (isJson ? response.json() : response.text());
  } catch (error) {
    throw error instanceof DOMException && error.name === "AbortError" ? error : unreachable();
  }
  // The API never answers with a page, but the sign-in of a public network does.
  if (response.ok && response.headers.get("content-type")?.startsWith("text/html")) throw unreachable();
  if (response.ok) return reply;
  throw refusalIn(response, reply);
}

/** A refusal that is not in the API's shape comes from something in between. @type {(response: Response, reply: any) => Refusal} */
function refusalIn({ status, headers }, reply) {
  const retrySeconds = Number(headers.get("retry-after")) || 0;
  if (typeof reply?.error?.message === "string")
    return new Refusal(reply.error.code, reply.error.message, retrySeconds);
  if (status >= 500) return unreachable();
  if (status === 429) return new Refusal("rate", "too many requests; wait a moment", retrySeconds);
  if ([413, 414, 431].includes(status)) return new Refusal("limit", "that is too long to send");
  return new Refusal("usage", `the server refused the request, with status ${status}`);
}

/**
 * Opens a live route, sends it the body if there is one, and passes on its messages until either end closes it.
 * Gives the code with which it closed.
 * @type {(request: Omit<Request, "method">, receive: (message: any) => void, signal: AbortSignal) => Promise<number>}
 */
export function listen(request, receive, signal) {
  const socket = new WebSocket(locate(request).href.replace(/^http/, "ws"));
  const listening = new AbortController();
  const until = { signal: listening.signal };
  let wasOpened = false;

  socket.addEventListener("open", () => {
    wasOpened = true;
    if (listening.signal.aborted) {
      socket.close();
    } else if (request.body) {
      socket.send(JSON.stringify(request.body));
    }
  });
  socket.addEventListener("message", (event) => receive(JSON.parse(event.data)), until);

  return new Promise((resolve) => {
    /** @param {number} code */
    function end(code) {
      listening.abort();
      // Closing a socket that is still opening is logged as an error, so that one closes as it opens.
      if (wasOpened) socket.close();
      resolve(code);
    }
    socket.addEventListener("close", (event) => end(event.code), until);
    addEventListener("offline", () => end(CLOSED_ABNORMALLY), until);
    signal.addEventListener("abort", () => end(CLOSED_NORMALLY), until);
    if (signal.aborted) end(CLOSED_NORMALLY);
  });
}
