// Games against the computer. As on a server, a change is stored before anybody sees it.

import { Refusal } from "../../shared/refusal.js";
import { newToken } from "../../shared/visitor.js";
import { VERSION, checkVersion, commit, read, readAll } from "./database.js";
import { askWithLists } from "./lists.js";

/** @import {Schema} from "../../shared/api.js" */

/** `saved` is the document that a server stores too. @typedef {{version: number, token: string, seat: number, saved: string}} KeptGame */

/** As in `games.rs`. @typedef {{reply: any, to_store: Omit<KeptGame, "version">[], awaits_computer: boolean, seconds_to_forfeit: number | null}} Outcome */

/** A `CustomEvent` named for a game's token tells of a change in any tab, or has a `Refusal` if its computer is stuck. */
const news = new EventTarget();

const otherTabs = new BroadcastChannel("tilework games");
otherTabs.addEventListener("message", ({ data: token }) => news.dispatchEvent(new CustomEvent(token)));

/** The games in which this tab has a computer at work. @type {Set<string>} */
const thinking = new Set();

/** @type {() => Promise<KeptGame[]>} */
export const keptGames = () => readAll("games");

/** @param {string} token */
function tellOfChange(token) {
  news.dispatchEvent(new CustomEvent(token));
  otherTabs.postMessage(token);
}

/** Returns false if the game that they were made from has changed meanwhile. @type {(games: Outcome["to_store"], from?: KeptGame) => Promise<boolean>} */
export async function storeGames(games, from) {
  if (games.length === 0) return true;
  const isStored = await commit(
    games.map((game) => ({ table: "games", key: game.token, value: { ...game, version: VERSION } })),
    from && { table: "games", key: from.token, holds: (game) => game?.saved === from.saved },
  );
  if (isStored) games.forEach(({ token }) => tellOfChange(token));
  return isStored;
}

/** @type {(game: object) => Promise<Schema<"SeatLinks">>} */
export async function deal(game) {
  /** @type {Outcome} */
  const outcome = await askWithLists({ ask: "site/deal", fields: { game, new_token: newToken() } });
  await storeGames(outcome.to_store);
  return outcome.reply;
}

/** Does a deed of `games.rs`, and again if another tab has got in first. @type {(token: string, name: string, fields?: object) => Promise<Outcome>} */
export async function atSeat(token, name, fields = {}) {
  for (;;) {
    /** @type {KeptGame | undefined} */
    const game = await read("games", token);
    if (!game) throw new Refusal("not_found", "there is no such game in this browser");
    checkVersion(game, "game");
    const visit = { game, deed: { name, fields }, new_token: newToken() };
    /** @type {Outcome} */
    const outcome = await askWithLists({ ask: "site/seat", fields: visit });
    if (!(await storeGames(outcome.to_store, game))) continue;
    if (outcome.awaits_computer) wakeComputers(token);
    return outcome;
  }
}

/** They go on thinking while the visitor is on another page. @param {string} token */
async function wakeComputers(token) {
  if (thinking.has(token)) return;
  thinking.add(token);
  try {
    while ((await atSeat(token, "think")).awaits_computer);
  } catch (error) {
    news.dispatchEvent(new CustomEvent(token, { detail: Refusal.from(error) }));
  } finally {
    thinking.delete(token);
  }
}

/** @param {string} token */
export async function removeGame(token) {
  await commit([{ table: "games", key: token }]);
  tellOfChange(token);
}

/** One game that cannot be opened does not keep the others from being listed. @type {(tokens: string[], signal?: AbortSignal) => Promise<Schema<"Summaries">>} */
export async function summaries(tokens, signal) {
  const games = [];
  for (const token of tokens) {
    signal?.throwIfAborted();
    try {
      games.push({ token, summary: (await atSeat(token, "summary")).reply, error: null });
    } catch (error) {
      if (!(error instanceof Refusal) || error.isPassing) throw error;
      games.push({ token, summary: null, error: { code: error.code, message: error.message } });
    }
  }
  return { games };
}

/**
 * Passes on the game now, after each change and when its time runs out, until the signal is raised or something fails.
 * @type {(token: string, receive: (view: Schema<"GameView">) => void, signal: AbortSignal) => Promise<void>}
 */
export async function watchGame(token, receive, signal) {
  while (!signal.aborted) {
    const waiting = new AbortController();
    const until = { signal: waiting.signal };
    /** @type {(trouble?: Refusal | null) => void} */
    let wake = () => {};
    const woken = new Promise((resolve) => (wake = resolve));
    news.addEventListener(token, (event) => wake(/** @type {CustomEvent} */ (event).detail), until);
    signal.addEventListener("abort", () => wake(), until);
    try {
      const { reply, seconds_to_forfeit: seconds } = await atSeat(token, "view");
      receive(reply);
      if (seconds !== null) setTimeout(wake, 1000 * seconds);
      const trouble = await woken;
      if (trouble) throw trouble;
    } finally {
      waiting.abort();
    }
  }
}
