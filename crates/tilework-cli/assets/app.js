// Shows the page that the address names, under the links to the others.

import { anagrams } from "./anagrams/index.js";
import { analyse } from "./analyse/index.js";
import { boggle } from "./boggle/index.js";
import { home } from "./home/index.js";
import { play } from "./play/index.js";
import { currentRoute } from "./shared/address.js";
import { run } from "./shared/page.js";
import { patch } from "./shared/patch.js";
import { h } from "./shared/view.js";
import { words } from "./words/index.js";

/** @import {Section} from "./shared/page.js" */

/** @type {{name: string, label: string, section: Section}[]} */
const SECTIONS = [
  { name: "play", label: "Scrabble", section: play },
  { name: "analyse", label: "Analyse", section: analyse },
  { name: "boggle", label: "Boggle", section: boggle },
  { name: "anagrams", label: "Anagrams", section: anagrams },
  { name: "words", label: "Words", section: words },
];

const ICON = new URL("icon.svg", import.meta.url).href;

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {string | undefined} current */
function masthead(current) {
  const links = SECTIONS.map(({ name, label }) =>
    h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, label),
  );
  return [
    h("a", { class: "brand", href: "#/" }, h("img", { src: ICON, alt: "" }), h("span", {}, "tilework")),
    h("nav", { "aria-label": "Games" }, links),
  ];
}

/** @param {Record<string, Section>} unlisted */
function show(unlisted) {
  visit.abort();
  visit = new AbortController();
  const route = currentRoute();
  const chosen = SECTIONS.find(({ name }) => name === route.path[0]);
  patch(header, masthead(chosen?.name));
  const section = chosen?.section ?? new Map(Object.entries(unlisted)).get(route.path[0]) ?? home;
  run(section(route), route, main, visit.signal);
}

/** @param {Record<string, Section>} [unlisted] Further sections by name, which have no link at the top. */
export function startApp(unlisted = {}) {
  addEventListener("hashchange", () => show(unlisted));
  show(unlisted);
}
