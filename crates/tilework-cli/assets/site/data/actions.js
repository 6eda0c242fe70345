// What can be done with the data in this browser.

import { UNASKED, keepAnswered } from "../../shared/answer.js";
import { confirm } from "../../shared/dialog.js";
import { Refusal } from "../../shared/refusal.js";
import { download } from "../../shared/share.js";
import { IDLE } from "../../shared/store.js";
import { counted, sentence } from "../../shared/text.js";
import { today } from "../../shared/time.js";
import { runJob } from "../engine/jobs.js";
import { exportAll, importAll } from "../kept/backup.js";
import { addList, fileOf, keptLists, removeList } from "../kept/lists.js";

/** @import {Answer} from "../../shared/answer.js" */
/** @import {Store, Task} from "../../shared/store.js" */
/** @import {KeptList, Reading} from "../kept/lists.js" */

/** What came of a task: one sentence, and any details. @typedef {{result: string, details: string[]}} Report */

/**
 * @typedef {object} State
 * @property {number} changes How often the lists may have changed.
 * @property {Answer<KeptList[]>} lists
 * @property {Answer<string[]>} alphabets
 * @property {File | null} file The list to add.
 * @property {string} name
 * @property {Reading} reading
 * @property {Task} adding
 * @property {Report | null} added
 * @property {Task} managing
 * @property {Task} moving Exporting or importing.
 * @property {Report | null} imported
 * @property {"no" | "yes" | "declined"} isProtected Whether the browser has agreed not to clear the data when it is short of space.
 */

/** @typedef {ReturnType<typeof actions>} Actions */

/** @returns {State} */
export const start = () => ({
  changes: 0,
  lists: UNASKED,
  alphabets: UNASKED,
  file: null,
  name: "",
  reading: { alphabet: "", column: "", encoding: "", names: false },
  adding: IDLE,
  added: null,
  managing: IDLE,
  moving: IDLE,
  imported: null,
  isProtected: "no",
});

/** @type {(file: File) => string} */
const nameFor = (file) =>
  file.name
    .replace(/\.[^.]*$/, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 64);

/** @param {Store<State>} store */
export function actions(store) {
  const { signal } = store;
  const lookAgain = () => store.update({ changes: store.state.changes + 1 });
  let compiling = new AbortController();

  keepAnswered(store, "lists", { input: ({ changes }) => ({ changes }), ask: keptLists, extent: "changes" });
  keepAnswered(store, "alphabets", {
    input: () => ({}),
    ask: async (fields, signal) => (await runJob({ ask: "site/alphabets", fields }, signal)).reply,
  });
  addEventListener("focus", lookAgain, { signal });
  navigator.storage?.persisted().then(
    (isProtected) => isProtected && store.update({ isProtected: "yes" }),
    () => {},
  );

  async function add() {
    const { file, reading } = store.state;
    const name = store.state.name.trim();
    if (!file) throw new Refusal("usage", "choose a file first");
    store.update({ added: null });
    compiling = new AbortController();
    const { words, remarks } = await addList(name, file, reading, compiling.signal);
    const result = `Added ${name}, with ${counted(words, "word")}. Every page now offers it.`;
    store.update({ added: { result, details: remarks.map(sentence) } });
    lookAgain();
  }

  /** @param {File} file */
  async function importFrom(file) {
    store.update({ imported: null });
    const { added, problems } = await importAll(file, signal);
    const result = added.length > 0 ? `Imported ${added.join(", ")}.` : "Nothing new was imported.";
    store.update({ imported: { result, details: problems } });
    lookAgain();
  }

  return {
    /** @param {File | null} file */
    choose: (file) => store.update({ file, name: file ? nameFor(file) : "", added: null, adding: IDLE }),
    /** @param {string} name */
    rename: (name) => store.update({ name }),
    /** @param {Partial<Reading>} changes */
    readAs: (changes) => store.update({ reading: { ...store.state.reading, ...changes } }),
    add: () => store.perform("adding", add),
    stopAdding: () => compiling.abort(),

    /** @param {KeptList} list */
    save: (list) => store.perform("managing", async () => download(list.fileName, await fileOf(list))),

    /** @param {KeptList} list */
    async remove(list) {
      const text = "Games that use it cannot be opened until you add it again.";
      const question = { title: `Remove ${list.name}?`, text, action: "Remove", isDestructive: true };
      if (!(await confirm(question, signal))) return;
      await store.perform("managing", () => removeList(list));
      store.update({ added: null });
      lookAgain();
    },

    exportAll: () =>
      store.perform("moving", async () => download(`tilework-${today()}.json`, await exportAll())),
    /** @param {File} file */
    importFrom: (file) => store.perform("moving", () => importFrom(file)),

    async protect() {
      const isAgreed = await navigator.storage?.persist().catch(() => false);
      store.update({ isProtected: isAgreed ? "yes" : "declined" });
    },
  };
}
