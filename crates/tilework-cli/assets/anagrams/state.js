// What the anagram page knows, and how that goes to and from the address.

import { address } from "../shared/address.js";
import { UNASKED } from "../shared/answer.js";
import { chosenList, listField, startLists } from "../shared/lists.js";
import { shownIn } from "../shared/more.js";
import { readNumber, wordsIn } from "../shared/text.js";

/** @import {Route} from "../shared/address.js" */
/** @import {Answer} from "../shared/answer.js" */
/** @import {Schema} from "../shared/api.js" */
/** @import {ListState} from "../shared/lists.js" */

/**
 * The fields, as typed.
 * @typedef {object} Options
 * @property {string} maxWords
 * @property {string} minLength
 * @property {string} include
 * @property {string} exclude
 * @property {string} about Words to which the anagrams should relate.
 * @property {string} favour
 * @property {string} also The name of a second list, or nothing.
 * @property {string} theme The name of a list whose words are favoured, or nothing.
 * @property {string} names "true", "false", or nothing for what is usual with the list.
 * @property {boolean} isCommon
 * @property {boolean} isNew Whether the phrase's own words are ruled out.
 */

/**
 * @typedef {object} Search
 * @property {string} letters
 * @property {string[]} kept The words that have been picked.
 * @property {boolean} areOptionsOpen
 * @property {number} bestShown
 * @property {number} nextShown
 * @property {Answer<Schema<"Solutions"> & {isRough?: boolean}, {limit: number}>} best
 * @property {Answer<Schema<"NextWords">, {limit: number}>} next
 * @property {Answer<Schema<"Total">>} total
 */

/** @typedef {Options & Search & ListState} State */

export const MAX_WORDS = { label: "Most words", min: 1, max: 60 };
export const MIN_LENGTH = { label: "Shortest word", min: 1, max: 64 };

/** About a screenful of each. */
export const FIRST_SHOWN = { bestShown: 30, nextShown: 40 };

/** @type {(route: Route) => State} */
export function start(route) {
  const { query } = route;
  const options = {
    maxWords: query.get("max_words") ?? "",
    minLength: query.get("min_len") ?? "",
    include: query.get("include") ?? "",
    exclude: query.get("exclude") ?? "",
    about: query.get("about") ?? "",
    favour: query.get("favour") ?? "",
    also: query.get("also") ?? "",
    theme: query.get("theme") ?? "",
    names: query.get("names") ?? "",
    isCommon: query.has("common"),
    isNew: query.has("new_words"),
  };
  return {
    ...options,
    ...startLists(route),
    letters: query.get("letters") ?? "",
    kept: query.get("keep")?.split(" ").filter(Boolean) ?? [],
    areOptionsOpen: Object.values(options).some(Boolean),
    bestShown: shownIn(route, "best", FIRST_SHOWN.bestShown),
    nextShown: shownIn(route, "next", FIRST_SHOWN.nextShown),
    best: UNASKED,
    next: UNASKED,
    total: UNASKED,
  };
}

/** @type {(state: State) => string} */
export const addressOf = (state) =>
  address("anagrams", {
    letters: state.letters,
    keep: state.kept.join(" "),
    max_words: state.maxWords,
    min_len: state.minLength,
    include: state.include,
    exclude: state.exclude,
    about: state.about,
    favour: state.favour,
    also: state.also,
    theme: state.theme,
    names: state.names,
    common: state.isCommon,
    new_words: state.isNew,
    list: state.list,
    best: state.bestShown > FIRST_SHOWN.bestShown && state.bestShown,
    next: state.nextShown > FIRST_SHOWN.nextShown && state.nextShown,
  });

/** The words that every anagram has, whether picked or typed. @type {(state: State) => string[]} */
export const fixedWords = ({ kept, include }) => [...kept, ...wordsIn(include.toLowerCase())];

/** Whether the best may have names and contractions, which the count never has. @type {(state: State) => boolean} */
export const hasNames = (state) =>
  state.names ? state.names === "true" : chosenList(state)?.name === "built-in";

/** What to ask, or null while there are no letters or a number is wrong. @param {State} state */
export function phraseOf(state) {
  const maxWords = readNumber(state.maxWords, MAX_WORDS);
  const minLength = readNumber(state.minLength, MIN_LENGTH);
  if (!state.letters.trim() || maxWords.problem || minLength.problem) return null;
  return {
    letters: state.letters,
    list: listField(state),
    also: state.also ? [state.also] : undefined,
    theme: state.theme ? [state.theme] : undefined,
    include: fixedWords(state),
    exclude: wordsIn(state.exclude),
    about: wordsIn(state.about),
    favour: wordsIn(state.favour),
    names: state.names ? hasNames(state) : undefined,
    max_words: maxWords.value,
    min_len: minLength.value,
    common: state.isCommon,
    new_words: state.isNew,
    sets: true,
  };
}
