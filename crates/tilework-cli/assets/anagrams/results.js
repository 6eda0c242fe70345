// The best anagrams, and the words from which to build one by hand.

import { button, problem, waiting } from "../shared/controls.js";
import { MOST_SHOWN, moreRow } from "../shared/more.js";
import { counted } from "../shared/text.js";
import { div, h } from "../shared/view.js";
import { fixedWords, hasNames } from "./state.js";

/** @import {View} from "../shared/view.js" */
/** @import {Actions} from "./actions.js" */
/** @import {State} from "./state.js" */

const EXAMPLES = ["dormitory", "the eyes", "Clint Eastwood"];

/** How many anagrams there are, once that is known. @type {(state: State) => string} */
export function tally(state) {
  if (!state.total.value) return "";
  const { count } = state.total.value;
  if (typeof count !== "string") return "Too many anagrams to count here";
  return counted(BigInt(count), "anagram") + (hasNames(state) ? " without names" : "");
}

/** @type {(state: State, actions: Actions) => View} */
export function results(state, actions) {
  if (!state.letters.trim()) return examples(actions);
  if (state.best.input === null) return null;
  if (state.best.refusal && !state.best.value) return problem(state.best.refusal);
  return div(
    "columns",
    bestCard(state, actions),
    state.next.value?.letters !== "" && nextCard(state, actions),
  );
}

/** @type {(actions: Actions) => View} */
function examples({ type }) {
  const chips = EXAMPLES.map((example) => button(example, () => type(example)));
  return div("chips examples", h("span", { class: "soft" }, "Try"), chips);
}

/** @type {(word: string, actions: Actions, classes?: string) => View} */
function keeper(word, { keep }, classes) {
  /** @param {MouseEvent} event */
  function press(event) {
    // The second half of a double click would keep whatever word had come in the first one's place.
    if (event.detail < 2) keep(word);
  }
  return button(word, press, { class: classes });
}

/** @type {(state: State, actions: Actions) => View} */
function bestCard(state, actions) {
  const { value, refusal } = state.best;
  const lines = value?.solutions.map(({ words }) =>
    h("li", { key: words.join(" ") }, line(words, fixedWords(state), actions)),
  );
  return h(
    "section",
    { class: "card stack" },
    div("spread", h("h2", {}, "The best"), h("p", { class: "soft small" }, tally(state))),
    value?.isRough && h("p", { class: "notice small" }, "A first ranking. A better one is downloading."),
    lines ? h("ol", { class: "solutions" }, lines) : waiting(),
    problem(refusal),
    bestFoot(state, actions),
  );
}

/** @type {(words: string[], kept: string[], actions: Actions) => View} */
function line(words, kept, actions) {
  /** @type {(word: string) => string | undefined} */
  const lettersOf = (word) => word.toLowerCase().match(/\p{L}/gu)?.join("");
  /** @type {(word: string, among: string[]) => number} */
  const times = (word, among) => among.filter((other) => lettersOf(other) === lettersOf(word)).length;
  return words.map((word, place) => {
    const isKept = times(word, words.slice(0, place)) < times(word, kept);
    return [isKept ? h("b", {}, word) : keeper(word, actions, "link"), " "];
  });
}

/** @type {(state: State, actions: Actions) => View} */
function bestFoot(state, { showMoreBest }) {
  const { best, bestShown, total } = state;
  if (!best.value || best.value.isRough) return null;
  const shown = best.value.solutions.length;
  const count = hasNames(state) ? undefined : total.value?.count;
  /** @param {string} text */
  const note = (text) => h("p", { class: "soft" }, text);

  if (!best.value.complete)
    return note("The search was cut short, so there may be better ones. Keep a word to narrow the search.");
  if (shown === 0) return note("No anagram uses all of these letters.");
  if (count === String(shown)) return null;
  if (shown < bestShown && !best.isWaiting) return count && note("Those with a slur in them are left out.");
  const counts = { shown, total: count ? BigInt(count) : undefined };
  if (shown < MOST_SHOWN) return moreRow(counts, showMoreBest);
  return [moreRow(counts, null), note("Keep a word to see the rest of the anagrams that have it.")];
}

/** @type {(state: State, actions: Actions) => View} */
function nextCard({ next, nextShown }, actions) {
  const words = next.value?.next ?? [];
  if (next.value && words.length === 0) return null;
  const isCutShort = words.length >= nextShown || next.isWaiting;
  const showMore = words.length < MOST_SHOWN ? actions.showMoreNext : null;
  const contents = [
    h("p", { class: "soft small" }, "Pick one to keep it, and see what the rest can make."),
    div(
      "chips",
      words.map((word) => keeper(word, actions)),
    ),
    isCutShort
      ? moreRow({ shown: words.length }, showMore)
      : h("p", { class: "soft small" }, counted(words.length, "word")),
  ];
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, next.value ? `Words in “${next.value.letters}”` : "Words"),
    next.value ? contents : !next.refusal && waiting(),
    problem(next.refusal),
  );
}
