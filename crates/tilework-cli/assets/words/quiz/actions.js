// What can be done in a quiz.

import { keepAnswered } from "../../shared/answer.js";
import { listActions } from "../../shared/lists.js";
import { focusSoon } from "../../shared/page.js";
import { download } from "../../shared/share.js";
import { wordsIn } from "../../shared/text.js";
import { post } from "../../shared/transport.js";
import { dueIn, listName, nextOf, now, storeCards, storedCards } from "../cardbox.js";
import { addressOf, deckOf, questionOf, storeSitting, storedSitting } from "./state.js";

/** @import {Schema} from "../../shared/api.js" */
/** @import {Store} from "../../shared/store.js" */
/** @import {Card} from "../cardbox.js" */
/** @import {State, Turn} from "./state.js" */

/** @typedef {ReturnType<typeof actions>} Actions */

/** More than a day's work, and few enough for one request. */
const MOST_REVIEWED = 5000;

const GIVE_UP = "?";

/** @param {Store<State>} store */
function putNextQuestion(store) {
  const { asked } = store.state.sitting;
  const cards = storedCards(listName(store.state));
  const earlier = asked.map(({ alphagram }) => alphagram);
  const alphagram = nextOf(store.state.deck.value?.alphagrams ?? [], cards, earlier);
  const fresh = { number: asked.length, began: now(), guesses: [], hasGivenUp: false };
  const turn = alphagram ? { ...fresh, alphagram, card: cards[alphagram] } : null;
  store.update({ cards, text: "", sitting: { asked, turn } });
}

/** Once for each question, even if the page is reloaded. @type {(store: Store<State>, card: Card) => void} */
function record(store, card) {
  const { asked, turn } = store.state.sitting;
  if (!turn || asked.length > turn.number) return;
  const list = listName(store.state);
  const isStored = storeCards(list, { [turn.alphagram]: card });
  const sitting = { turn, asked: [...asked, { alphagram: turn.alphagram, isRight: !card.missed }] };
  store.update({ sitting, cards: storedCards(list), isUnstored: !isStored });
}

/** @param {Store<State>} store */
function keepAsking(store) {
  store.watch(listName, (list) => {
    const cards = storedCards(list);
    const reviewed = store.state.isReview ? dueIn(cards).slice(0, MOST_REVIEWED) : [];
    store.update({ cards, reviewed, sitting: storedSitting(store.state) });
  });
  store.watch((state) => ({ [addressOf(state)]: state.sitting }), storeSitting);
  keepAnswered(store, "deck", { input: deckOf, ask: (input, signal) => post("/words/deck", input, signal) });
  keepAnswered(store, "question", {
    input: questionOf,
    ask: ({ put, progress }, signal) => post("/words/quiz", { ...put, ...progress }, signal),
    extent: "progress",
  });
  store.watch(
    ({ deck }) => deck.value !== null,
    (hasDeck) => {
      const { deck, sitting, isReview } = store.state;
      // A review's deck no longer has a card that was answered just before a reload.
      const isCurrent = sitting.turn && (isReview || deck.value?.alphagrams.includes(sitting.turn.alphagram));
      if (hasDeck && !isCurrent) putNextQuestion(store);
    },
  );
  store.watch(
    ({ question }) => question.value?.card ?? null,
    (card) => card && record(store, card),
  );
}

/** @param {Store<State>} store */
export function actions(store) {
  /** @param {(turn: Turn) => Partial<Turn>} change */
  function amend(change) {
    const { asked, turn } = store.state.sitting;
    if (turn) store.update({ sitting: { asked, turn: { ...turn, ...change(turn) } } });
  }

  function submit() {
    const { text, question } = store.state;
    if (question.value?.card) return putNextQuestion(store);
    store.update({ text: "" });
    amend(({ guesses, hasGivenUp }) => ({
      guesses: [...new Set([...guesses, ...wordsIn(text.replaceAll(GIVE_UP, " "))])],
      hasGivenUp: hasGivenUp || text.includes(GIVE_UP),
    }));
  }

  /** @param {Schema<"StudyProgram">} to */
  async function save(to) {
    const deck = deckOf(store.state) ?? {};
    const { text } = await post("/words/export", { deck, to }, store.signal);
    download(`tilework-${to}.txt`, text);
  }

  keepAsking(store);
  return {
    ...listActions(store),
    submit,

    /** @param {string} text */
    type: (text) => store.update({ text }),

    /** @param {string} limit */
    limit: (limit) => store.update({ limit }),

    giveUp() {
      amend(() => ({ hasGivenUp: true }));
      store.update({ text: "" });
      if (matchMedia("(pointer: fine)").matches) focusSoon("guess");
    },

    /** @param {Schema<"StudyProgram">} to */
    save: (to) => store.perform("exporting", () => save(to)),
  };
}
