// Searches that take a while. Each answer is filed under its own question, so that it can be shown beside no other
// position, and is there again on coming back. However a search ends, its status says so.

import { Refusal } from "../../shared/refusal.js";
import { comeback } from "../../shared/retry.js";

/** @import {Search, State, Store} from "../state.js" */

/** How many answers of a kind are kept; a guess. */
const MOST_KEPT = 100;

/** A search waits this long before it starts, so that stepping past a turn starts none; a guess. */
const PAUSE_SECONDS = 0.15;

/** @type {<Value>(searches: Record<string, Search<Value>>, question: unknown) => Search<Value> | undefined} */
export const searchFor = (searches, question) => searches[JSON.stringify(question)];

/**
 * Runs a search for whatever question the state has, unless that has been answered, and stops it when the question changes.
 * @template {"analyses" | "reviews"} Field
 * @template Question
 * @template {NonNullable<State[Field][string]["value"]>} Value
 * @param {Store} store
 * @param {Field} field
 * @param {(state: State) => Question | null} questionOf
 * @param {(question: Question, signal: AbortSignal, progress: (value: Value) => void) => Promise<Value>} ask
 */
export function keepSearching(store, field, questionOf, ask) {
  store.watch(questionOf, async (question, signal) => {
    const key = JSON.stringify(question);
    if (question === null || store.state[field][key]?.status === "done") return;

    /** @param {Partial<Search<Value>>} changes */
    function file(changes) {
      const { [key]: search = { value: null }, ...others } = store.state[field];
      const kept = Object.fromEntries(Object.entries(others).slice(-MOST_KEPT));
      store.update({ [field]: { ...kept, [key]: { ...search, ...changes } } });
    }
    const stop = () => file({ status: "stopped" });

    file({ status: "running", began: Date.now(), refusal: null });
    signal.addEventListener("abort", stop);
    try {
      await comeback(signal, PAUSE_SECONDS);
      signal.throwIfAborted();
      const value = await ask(question, signal, (value) => file({ value }));
      if (!signal.aborted) file({ value, status: "done" });
    } catch (error) {
      if (!signal.aborted) file({ status: "failed", refusal: Refusal.from(error) });
    }
    signal.removeEventListener("abort", stop);
  });
}
