// #/data: the visitor's own word lists, and the way to take everything to another browser.

import {
  button,
  checkbox,
  field,
  form,
  problem,
  selectField,
  submitButton,
  textField,
  waiting,
} from "../../shared/controls.js";
import { counted } from "../../shared/text.js";
import { div, h } from "../../shared/view.js";
import { MOST_MEGABYTES } from "../kept/lists.js";
import { actions, start } from "./actions.js";

/** @import {View} from "../../shared/view.js" */
/** @import {KeptList} from "../kept/lists.js" */
/** @import {Actions, Report, State} from "./actions.js" */

/** `scripts/build-site` writes it. */
const NOTICES = new URL("../../notices.txt", import.meta.url).href;

/** @type {(name: string) => string} */
const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** @type {(text: string) => View} */
const note = (text) => h("p", { class: "soft small" }, text);

/** @type {(report: Report | null) => View} */
const reportView = (report) =>
  report &&
  div(
    "notice stack",
    h("p", {}, report.result),
    report.details.map((detail) => h("p", { class: "small" }, detail)),
  );

/** @type {(list: KeptList, actions: Actions) => View} */
const listRow = (list, { save, remove }) =>
  h(
    "li",
    { key: list.name, class: "spread" },
    div("", h("b", {}, list.name), note(`${counted(list.words, "word")} · ${capitalised(list.alphabet)}`)),
    div(
      "row",
      button("Download", () => save(list), { "aria-label": `Download ${list.name}` }),
      button("Remove", () => remove(list), { "aria-label": `Remove ${list.name}` }),
    ),
  );

/** @type {(state: State, actions: Actions) => View} */
function listsCard({ lists, managing }, actions) {
  const rows = (lists.value ?? []).map((list) => listRow(list, actions));
  const refusal = managing.refusal ?? lists.refusal;
  if (rows.length === 0 && !refusal) return null;
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Your word lists"),
    h("ul", { class: "stack" }, rows),
    problem(refusal),
  );
}

/** @type {(state: State, actions: Actions) => View} */
function readingFields({ name, reading, alphabets }, { rename, readAs }) {
  const languages = [
    { value: "", label: "English" },
    ...(alphabets.value ?? [])
      .filter((value) => value !== "english")
      .map((value) => ({ value, label: capitalised(value) })),
    { value: "auto", label: "The list’s own letters" },
  ];
  return [
    div(
      "row",
      textField("Name", name, rename),
      selectField("Language", languages, reading.alphabet, (alphabet) => readAs({ alphabet })),
    ),
    div(
      "row",
      textField("Column", reading.column, (column) => readAs({ column }), { placeholder: "Automatic" }),
      textField("Encoding", reading.encoding, (encoding) => readAs({ encoding }), {
        placeholder: "Automatic",
      }),
    ),
    checkbox("Keep names", reading.names, (names) => readAs({ names })),
  ];
}

/** @type {(state: State, actions: Actions) => View} */
function addCard(state, actions) {
  const { file, adding, added } = state;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => actions.choose(target.files?.[0] ?? null);
  return form(
    "card stack",
    actions.add,
    h("h2", {}, "Add a word list"),
    note(`Text, CSV, JSON, KWG or DAWG, up to ${MOST_MEGABYTES} MB. The file never leaves this browser.`),
    field("File", h("input", { type: "file", onchange })),
    file && readingFields(state, actions),
    problem(adding.refusal),
    reportView(added),
    adding.isBusy
      ? div("spread", waiting("Compiling the list…"), button("Stop", actions.stopAdding))
      : file && submitButton("Add the list"),
  );
}

/** @type {(state: State, actions: Actions) => View} */
function backupCard({ moving, imported, isProtected }, { exportAll, importFrom, protect }) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.files?.length) importFrom(target.files[0]);
    target.value = "";
  }
  const protection = {
    no: "A browser may clear a site’s data when space is short, or after weeks without a visit.",
    yes: "This browser has agreed to keep the data until you clear it.",
    declined: "This browser would not promise to keep the data. Install the app, or export now and then.",
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Export and import"),
    note("One file holds your games, analyses, word lists, quiz progress, Boggle rounds and puzzles."),
    button("Export everything", exportAll, { disabled: moving.isBusy }),
    field("Import an export, beside what is here", h("input", { type: "file", onchange })),
    moving.isBusy && waiting("Working…"),
    problem(moving.refusal),
    reportView(imported),
    note(protection[isProtected]),
    isProtected === "no" && button("Ask it to keep them", protect),
  );
}

/** @type {import("../../shared/page.js").Page<State, Actions>} */
const page = {
  start,
  actions,
  title: () => "Your data",
  news: ({ added, imported }) => [added && added.result, imported && imported.result],
  view: (state, actions) =>
    div(
      "own-data stack narrow",
      h("h1", {}, "Your data"),
      h(
        "p",
        {},
        "This site has no server. All that you do stays in this browser, so there are no games with friends here.",
      ),
      listsCard(state, actions),
      addCard(state, actions),
      backupCard(state, actions),
      h("a", { class: "small", href: NOTICES }, "Licences of the program and its data"),
    ),
};

/** @type {import("../../shared/page.js").Section} */
export const data = () => page;
