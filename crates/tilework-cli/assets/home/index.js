// The first page: a way in to each of the others.

import { hasServer } from "../shared/transport.js";
import { div, h } from "../shared/view.js";

/** @typedef {{href: string, tiles: string, name: string, text: string, textAlone?: string}} Stop `textAlone` is for a site with no server. */

/** @type {Stop[]} */
const GAMES = [
  {
    href: "#/play",
    tiles: "PLAY",
    name: "Play Scrabble",
    text: "Against the computer at any level, or against friends by link.",
    textAlone: "Against the computer, at any level.",
  },
  {
    href: "#/boggle",
    tiles: "DICE",
    name: "Boggle",
    text: "Three minutes alone or with friends, and a solver for any board.",
    textAlone: "Three minutes against the clock, and a solver for any board.",
  },
  { href: "#/play/puzzle", tiles: "TOP", name: "Daily puzzle", text: "Find the play that scores most." },
  {
    href: "#/boggle/daily",
    tiles: "DAY",
    name: "Daily Boggle",
    text: "One board a day, the same for everybody.",
  },
];

/** @type {Stop[]} */
const TOOLS = [
  {
    href: "#/analyse",
    tiles: "BEST",
    name: "Analyse",
    text: "The best move in any position, and a review of any game.",
  },
  { href: "#/anagrams", tiles: "MIX", name: "Anagrams", text: "The ones that read best, as you type." },
  {
    href: "#/words",
    tiles: "FIND",
    name: "Words",
    text: "Check words, find those in a rack or a pattern, and learn them.",
  },
];

/** Only a site with no server has it. @type {Stop} */
const OWN_DATA = {
  href: "#/data",
  tiles: "KEEP",
  name: "Your data",
  text: "Add your own word list, and export your games.",
};

/** @param {Stop} stop */
function card({ href, tiles, name, text, textAlone = text }) {
  const letters = [...tiles].map((letter) => h("span", {}, letter));
  return h(
    "a",
    { class: "card", href },
    h("h2", {}, name),
    h("div", { class: "emblem", "aria-hidden": true }, letters),
    h("p", { class: "soft" }, hasServer() ? text : textAlone),
  );
}

/** @type {import("../shared/page.js").Page<{}, {}>} */
const page = {
  start: () => ({}),
  actions: () => ({}),
  title: () => "Word games",
  view: () =>
    div(
      "home",
      h("h1", {}, "Word games, and the engines behind them"),
      div("tour games", GAMES.map(card)),
      hasServer() ? div("tour", TOOLS.map(card)) : div("tour games", [...TOOLS, OWN_DATA].map(card)),
    ),
};

/** @type {import("../shared/page.js").Section} */
export const home = () => page;
