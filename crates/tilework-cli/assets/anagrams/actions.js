// What can be done on the anagram page.

import { keepAnswered } from "../shared/answer.js";
import { listActions } from "../shared/lists.js";
import { more } from "../shared/more.js";
import { focusSoon } from "../shared/page.js";
import { get } from "../shared/transport.js";
import { FIRST_SHOWN, phraseOf } from "./state.js";

/** @import {Store} from "../shared/store.js" */
/** @import {Options, State} from "./state.js" */

/** @typedef {ReturnType<typeof actions>} Actions */

/** @type {(state: State, limit: number) => (NonNullable<ReturnType<typeof phraseOf>> & {limit: number}) | null} */
function limited(state, limit) {
  const phrase = phraseOf(state);
  return phrase && { ...phrase, limit };
}

/** @param {Store<State>} store */
function keepSearching(store) {
  keepAnswered(store, "best", {
    input: (state) => limited(state, state.bestShown),
    ask: (input, signal, progress) =>
      get("/anagram/best", input, signal, (rough) => progress({ ...rough, isRough: true })),
    extent: "limit",
  });
  keepAnswered(store, "next", {
    input: (state) => limited(state, state.nextShown),
    ask: (input, signal, progress) => get("/anagram/next", input, signal, progress),
    extent: "limit",
  });
  // Counting is the slowest of the three, so it waits until there is something to read.
  keepAnswered(store, "total", {
    input: (state) => state.best.value && phraseOf(state),
    ask: (input, signal) => get("/anagram/count", input, signal),
  });
}

/** @param {Store<State>} store */
export function actions(store) {
  keepSearching(store);
  return {
    ...listActions(store),

    /** @param {string} letters */
    type: (letters) => store.update({ letters, kept: [], ...FIRST_SHOWN }),

    /** @param {Partial<Options>} options */
    narrow: (options) => store.update({ ...options, ...FIRST_SHOWN }),

    toggleOptions: () => store.update({ areOptionsOpen: !store.state.areOptionsOpen }),

    removeWildcards() {
      store.step({ letters: store.state.letters.replaceAll("?", ""), kept: [], ...FIRST_SHOWN });
      focusSoon("letters");
    },

    /** The focus follows the word to its place among those kept. @param {string} word */
    keep(word) {
      const { kept } = store.state;
      store.step({ kept: [...kept, word], ...FIRST_SHOWN });
      focusSoon(`kept-${kept.length}`);
    },

    /** @param {number} place */
    drop: (place) => store.step({ kept: store.state.kept.toSpliced(place, 1), ...FIRST_SHOWN }),

    showMoreBest: () => store.update({ bestShown: more(store.state.bestShown) }),
    showMoreNext: () => store.update({ nextShown: more(store.state.nextShown) }),
  };
}
