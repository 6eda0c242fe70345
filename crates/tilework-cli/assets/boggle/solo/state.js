// A round for one player. The address names its board, and this browser keeps its clock and its words.

import { address } from "../../shared/address.js";
import { UNASKED } from "../../shared/answer.js";
import { chosenList, startLists } from "../../shared/lists.js";
import { recall, remember } from "../../shared/storage.js";
import { readNumber } from "../../shared/text.js";
import { readDate } from "../../shared/time.js";
import { UNBROWSED } from "../board-words.js";
import { NO_ENTRY } from "../entry.js";
import { SECONDS, SETS, USUAL_SECONDS, diceFor, randomSeed, setNamed } from "../sets.js";

/** @import {Route} from "../../shared/address.js" */
/** @import {Answer} from "../../shared/answer.js" */
/** @import {Schema} from "../../shared/api.js" */
/** @import {ListState} from "../../shared/lists.js" */
/** @import {Browsing} from "../board-words.js" */
/** @import {Entry} from "../entry.js" */

/**
 * What the player has done in one round.
 * @typedef {object} Play
 * @property {string} key Which round it is.
 * @property {number} endsAt In milliseconds since 1970.
 * @property {string[]} words Every word tried, in order.
 */

/**
 * @typedef {object} Solo
 * @property {string | null} date For a daily board, as in 2026-12-26.
 * @property {string} seed
 * @property {string} set
 * @property {number} seconds
 * @property {boolean} isEager Whether to start as soon as the board has come.
 * @property {Play[]} plays The latest last.
 * @property {number} now
 * @property {Entry} entry
 * @property {Answer<Schema<"SoloRound">>} round
 */

/** @typedef {Solo & ListState & Browsing} State */

/** The number is the format's version. */
const PLAYS_KEY = "boggle plays 1";

/** A few months of daily boards, in well under a megabyte. */
const PLAYS_KEPT = 200;

/** @type {(route: Route) => Pick<Solo, "date" | "seed" | "set" | "seconds">} */
function roundIn({ path, query }) {
  if (path[1] === "daily") {
    const date = readDate(query.get("date"));
    return { date, seed: date.replaceAll("-", ""), set: SETS[0].value, seconds: USUAL_SECONDS };
  }
  return {
    date: null,
    seed: query.get("seed") ?? randomSeed(),
    set: setNamed(query.get("dice")).value,
    seconds: readNumber(query.get("seconds") ?? "", SECONDS).value ?? USUAL_SECONDS,
  };
}

/** @type {() => Play[]} */
export const storedPlays = () => recall(PLAYS_KEY, []);

/** Stores a play from elsewhere in its place by time, and returns whether it will last. @type {(play: Play) => boolean} */
export function storeEarlierPlay(play) {
  const plays = [...storedPlays(), play].sort((one, other) => one.endsAt - other.endsAt);
  return remember(PLAYS_KEY, plays.slice(-PLAYS_KEPT));
}

/** Stores a play beside those of other tabs, and gives them all. @type {(play: Play) => Play[]} */
export function storePlay(play) {
  const plays = [...storedPlays().filter(({ key }) => key !== play.key), play].slice(-PLAYS_KEPT);
  remember(PLAYS_KEY, plays);
  return plays;
}

/** @type {(route: Route) => State} */
export const start = (route) => ({
  ...roundIn(route),
  ...startLists(route),
  ...UNBROWSED,
  isEager: route.query.has("start"),
  plays: storedPlays(),
  now: Date.now(),
  entry: NO_ENTRY,
  round: UNASKED,
});

/** Even the default list is named, so that the link gives a friend the same board. @type {(state: State) => string} */
const listName = (state) => chosenList(state)?.name ?? state.list;

/** @type {(state: State) => string} */
export function addressOf(state) {
  const { date, seed, set, seconds } = state;
  const list = listName(state);
  return date
    ? address("boggle/daily", { date, list })
    : address("boggle/solo", { seed, dice: set, seconds, list });
}

/** @type {(state: State) => Play | undefined} */
export const playOf = (state) => state.plays.find(({ key }) => key === addressOf(state));

/** @type {(state: State) => "ready" | "on" | "over"} */
export function phaseOf(state) {
  const play = playOf(state);
  if (!play) return "ready";
  return state.now < play.endsAt ? "on" : "over";
}

/** What to ask, once the lists are known. @param {State} state */
export function questionOf(state) {
  if (!state.lists.value) return null;
  const list = chosenList(state);
  return {
    deal: { seed: state.seed, dice: diceFor(state.set, list), list: list?.default ? undefined : state.list },
    progress: { words: playOf(state)?.words ?? [], over: phaseOf(state) === "over" },
  };
}
