// The choice of what to study.

import { address } from "../../shared/address.js";
import { button, field, problem, waiting } from "../../shared/controls.js";
import { listActions, listField, listPicker, startLists } from "../../shared/lists.js";
import { IDLE } from "../../shared/store.js";
import { counted } from "../../shared/text.js";
import { div, h } from "../../shared/view.js";
import { dueIn, listName, storedCards } from "../cardbox.js";
import { tabs } from "../tabs.js";
import { missesIn, ownGames } from "./missed.js";

/** @import {Query} from "../../shared/address.js" */
/** @import {ListState} from "../../shared/lists.js" */
/** @import {Store, Task} from "../../shared/store.js" */
/** @import {View} from "../../shared/view.js" */
/** @import {Game, Misses} from "./missed.js" */

/** @typedef {ListState & {studied: number, due: number, misses: Misses | null, reviewing: Task, step: string}} State */
/** @typedef {ReturnType<typeof actions>} Actions */

const DECKS = [
  { label: "Two letters", query: { length: 2 } },
  { label: "Three letters", query: { length: 3 } },
  { label: "Four letters", query: { length: 4 } },
  { label: "Likeliest sevens", query: { length: 7, limit: 1000 } },
  { label: "Likeliest eights", query: { length: 8, limit: 1000 } },
];

/** @param {Store<State>} store */
function actions(store) {
  store.watch(listName, (list) => {
    const cards = storedCards(list);
    store.update({ studied: Object.keys(cards).length, due: dueIn(cards).length });
  });

  let stopping = new AbortController();

  /** @param {() => Promise<Game[]> | Game[]} games */
  const review = (games) =>
    store.perform("reviewing", async () => {
      stopping = new AbortController();
      const signal = AbortSignal.any([store.signal, stopping.signal]);
      store.update({ misses: null, step: "" });
      const all = await games();
      /** @param {number} number */
      const begin = (number) => store.update({ step: ` game ${number} of ${all.length}` });
      store.update({ misses: await missesIn(all, begin, signal) });
    });

  return {
    ...listActions(store),
    stopReviewing: () => stopping.abort(),
    reviewOwn: () => review(() => ownGames(store.signal)),

    /** @param {File[]} files */
    reviewFiles: (files) =>
      review(() =>
        files.map((file) => ({ name: file.name, read: async () => file, list: listField(store.state) })),
      ),
  };
}

/** @type {(state: State, label: string, query: Query, classes?: string) => View} */
const quizLink = ({ list }, label, query, classes) =>
  h("a", { class: ["button", classes], href: address("words/quiz", { ...query, list }) }, label);

/** @type {(state: State, actions: Actions) => View} */
function decksCard(state, actions) {
  const { studied, due } = state;
  return h(
    "section",
    { class: "card stack" },
    h(
      "p",
      {},
      "Unscramble letters into words, the likeliest to be drawn first. What you miss comes back sooner.",
    ),
    listPicker(state, actions),
    problem(state.lists.refusal),
    due > 0 && quizLink(state, `Review ${counted(due, "alphagram")}`, { review: true }, "primary"),
    due === 0 &&
      studied > 0 &&
      h("p", { class: "notice" }, `${counted(studied, "alphagram")} studied, and none due.`),
    div(
      "row decks",
      DECKS.map(({ label, query }) => quizLink(state, label, query)),
    ),
    h(
      "p",
      { class: "soft small" },
      "Or ",
      h("a", { href: "#/words" }, "find any words"),
      " and choose “Quiz me”.",
    ),
  );
}

/** @type {(misses: Misses) => string} */
function tally({ games, players, skipped }) {
  if (games === 0)
    return skipped.length > 0 ? "No game could be reviewed." : "You have finished no game here yet.";
  const isFlawless = players.every(({ words }) => words.length === 0);
  return `${counted(games, "game")} reviewed${isFlawless ? ", and no bingo was missed" : ""}.`;
}

/** @type {(state: State, misses: Misses) => View} */
function missesView(state, misses) {
  const links = misses.players
    .filter(({ words }) => words.length > 0)
    .map(({ name, words }) =>
      quizLink(
        state,
        `${name}: ${counted(words.length, "word")} to learn`,
        { words: words.join(" ") },
        "primary",
      ),
    );
  return [
    h("p", {}, tally(misses)),
    links,
    misses.skipped.map((reason) => h("p", { class: "notice bad" }, reason)),
  ];
}

/** @type {(state: State, actions: Actions) => View} */
function missedCard(state, { reviewOwn, reviewFiles, stopReviewing }) {
  const { isBusy, refusal } = state.reviewing;
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.files?.length) reviewFiles([...target.files]);
    target.value = "";
  }
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Bingos that you missed"),
    button("Look through my games", reviewOwn, { disabled: isBusy }),
    field("Or through GCG files", h("input", { type: "file", multiple: true, onchange })),
    isBusy && div("spread", waiting(`Reviewing${state.step}…`), button("Stop", stopReviewing)),
    problem(refusal),
    state.misses && missesView(state, state.misses),
  );
}

/** @type {import("../../shared/page.js").Page<State, Actions>} */
export const study = {
  start: (route) => ({ ...startLists(route), studied: 0, due: 0, misses: null, reviewing: IDLE, step: "" }),
  actions,
  address: ({ list }) => address("words/study", { list }),
  title: () => "Study words",
  news: ({ misses }) => misses && tally(misses),
  view: (state, actions) =>
    div("words stack narrow", tabs("Study"), decksCard(state, actions), missedCard(state, actions)),
};
