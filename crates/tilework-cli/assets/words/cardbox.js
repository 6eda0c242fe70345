// A learner's progress with each word list. This browser keeps it, in the format of the terminal's file.

import { chosenList } from "../shared/lists.js";
import { keysFrom, recall, remember } from "../shared/storage.js";

/** @import {ListState} from "../shared/lists.js" */

/** @typedef {import("../shared/api.js").Schema<"QuizCard">} Card */

/** By alphagram. @typedef {Record<string, Card | undefined>} Cards */

const VERSION = 1;

/** How many other questions come between a miss and its return, as in the terminal. */
const GAP = 3;

/** @type {(list: string) => string} */
const keyOf = (list) => `quiz cards ${list}`;

/** @type {(list: string) => {version: number, cards: Cards}} */
const stored = (list) => recall(keyOf(list), { version: VERSION, cards: {} });

/** Whose progress is on screen: nobody's until the lists are known. @type {(state: ListState) => string} */
export const listName = (state) => chosenList(state)?.name ?? "";

/** In seconds since 1970, as cards have it. */
export const now = () => Math.floor(Date.now() / 1000);

/** @type {(list: string) => Cards} */
export function storedCards(list) {
  const { version, cards } = stored(list);
  return version === VERSION ? cards : {};
}

/** The names of the lists that have been studied. */
export const studiedLists = () => keysFrom(keyOf("")).map((key) => key.slice(keyOf("").length));

/**
 * Stores cards beside those of other tabs, and returns whether they will last. What a later release wrote is left alone.
 * @type {(list: string, changed: Cards) => boolean}
 */
export function storeCards(list, changed) {
  const { version, cards } = stored(list);
  return version === VERSION && remember(keyOf(list), { version, cards: { ...cards, ...changed } });
}

/** @type {(card: Card | undefined, time: number) => boolean} */
export const isDue = (card, time) => card !== undefined && (card.missed || card.due <= time);

/** @type {(cards: Cards) => string[]} */
export function dueIn(cards) {
  const time = now();
  return Object.keys(cards).filter((alphagram) => isDue(cards[alphagram], time));
}

/**
 * A miss once a few others have come between, or else a card that is due, or else a new one.
 * @type {(deck: string[], cards: Cards, asked: string[]) => string | undefined}
 */
export function nextOf(deck, cards, asked) {
  const time = now();
  const recent = asked.slice(-GAP);
  const due = deck.filter((alphagram) => isDue(cards[alphagram], time));
  const rested = due.filter((alphagram) => !recent.includes(alphagram));
  return (
    rested.find((alphagram) => cards[alphagram]?.missed) ??
    rested[0] ??
    deck.find((alphagram) => !cards[alphagram] && !recent.includes(alphagram)) ??
    due.toSorted((one, other) => recent.lastIndexOf(one) - recent.lastIndexOf(other))[0]
  );
}

/** @type {(due: number) => string} */
export function when(due) {
  const days = Math.ceil((due - now()) / 86_400);
  return days > 1 ? `in ${days} days` : "within a day";
}
