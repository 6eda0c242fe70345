// The one way in which pages ask for anything. A route is written as the API's description has it, and its
// fields fill the gaps in it; the other fields are the query or the body. Every failure is a `Refusal`.
//
//   const claim = await post("/boggle/players/{token}/claims", { token, word });

import * as http from "./http.js";
import { Refusal } from "./refusal.js";
import { comeback, pause, persist } from "./retry.js";

/** @import {Fields, Reply, Route} from "./api.js" */

/** What takes requests to the engine. @typedef {Pick<typeof http, "send" | "listen">} Carrier */

/** The server closes a seat's oldest socket with this code when the seat has too many. */
const REPLACED = 4000;

/** @type {Carrier} */
let carrier = http;

/** Has something other than a server answer, before any page is shown. @param {Carrier} other */
export function carryBy(other) {
  carrier = other;
}

/** Without one, nothing that needs a second person can work. */
export const hasServer = () => carrier === http;

export const noServer = () =>
  new Refusal("no_server", "playing with friends needs a server, and this site has none");

/** @type {(route: string, fields: object) => {path: string, rest: Record<string, unknown>}} */
function fill(route, fields) {
  /** @type {Record<string, unknown>} */
  const rest = { ...fields };
  let path = route;
  for (const [gap, name] of route.matchAll(/\{(\w+)\}/g)) {
    path = path.replace(gap, encodeURIComponent(String(rest[name])));
    delete rest[name];
  }
  return { path, rest };
}

/**
 * `rough` may be given a rougher reply first, while the static site downloads what the true one needs.
 * @type {<R extends Route<"get">>(route: R, fields: Fields<R, "get">, signal?: AbortSignal, rough?: (reply: Reply<R, "get">) => void) => Promise<Reply<R, "get">>}
 */
export function get(route, fields, signal, rough) {
  const { path, rest } = fill(route, fields);
  return carrier.send({ method: "GET", path, query: rest, rough }, signal);
}

/** @type {<R extends Route<"post">>(route: R, fields: Fields<R, "post">, signal?: AbortSignal) => Promise<Reply<R, "post">>} */
export function post(route, fields, signal) {
  const { path, rest } = fill(route, fields);
  return carrier.send({ method: "POST", path, query: {}, body: rest }, signal);
}

/**
 * Posts a file as it is, with the fields as the query.
 * @type {<R extends Route<"post">>(route: R, file: Blob, fields: Fields<R, "post">, signal?: AbortSignal) => Promise<Reply<R, "post">>}
 */
export function upload(route, file, fields, signal) {
  const { path, rest } = fill(route, fields);
  return carrier.send({ method: "POST", path, query: rest, body: file }, signal);
}

/**
 * Sends one request to a live route, such as a simulation's, and passes on each answer. Gives the last.
 * @type {<R extends Route<"get">>(route: R, request: object, progress: (answer: Reply<R, "get">) => void, signal: AbortSignal) => Promise<Reply<R, "get">>}
 */
export async function stream(route, request, progress, signal) {
  /** @type {any} */
  let last = null;
  /** @param {any} message */
  function receive(message) {
    last = message;
    if (!message.error) progress(message);
  }
  await carrier.listen({ path: route, query: {}, body: request }, receive, signal);
  signal.throwIfAborted();
  if (last === null) throw http.unreachable();
  if (last.error) throw new Refusal(last.error.code, last.error.message);
  return last;
}

/**
 * @template Value
 * @typedef {object} Follower
 * @property {(value: Value) => void} receive
 * @property {(refusal: Refusal | null) => void} trouble Told why nothing arrives, and null when that is over. After a refusal that is not passing, nothing more comes.
 */

/**
 * Follows something that changes, such as a game, through the route's `/live` twin, and connects again whenever the line drops.
 * @type {<R extends Route<"get">>(route: R, fields: Fields<R, "get">, follower: Follower<Reply<R, "get">>, signal: AbortSignal) => Promise<void>}
 */
export async function follow(route, fields, { receive, trouble }, signal) {
  const { path, rest: query } = fill(route, fields);
  let failures = 0;
  /** @param {any} value */
  function hear(value) {
    failures = 0;
    receive(value);
  }

  try {
    while (!signal.aborted) {
      // A socket that fails does not say why, so a plain request goes first.
      receive(await persist(() => get(route, fields, signal), trouble, signal));
      trouble(null);
      const listening = untilLookedAtAgain(signal);
      const code = await carrier.listen({ path: `${path}/live`, query }, hear, listening.signal);
      // A phone that has slept may hold a dead socket without knowing, so it starts afresh on waking.
      if (listening.signal.aborted) continue;
      listening.abort();
      trouble(http.unreachable());
      await (code === REPLACED ? comeback(signal) : pause(failures, signal));
      failures += 1;
    }
  } catch (error) {
    if (!signal.aborted) trouble(Refusal.from(error));
  }
}

/** Aborts when the page comes back into sight, or with the signal. @type {(signal: AbortSignal) => AbortController} */
function untilLookedAtAgain(signal) {
  const controller = new AbortController();
  const until = { signal: controller.signal };
  signal.addEventListener("abort", () => controller.abort(), until);
  document.addEventListener("visibilitychange", () => document.hidden || controller.abort(), until);
  if (signal.aborted) controller.abort();
  return controller;
}
