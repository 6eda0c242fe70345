// Shows the page that the address names.

import { anagrams } from "./anagrams.js";
import { analyse } from "./analyse.js";
import { boggle } from "./boggle.js";
import { div, fill, h } from "./dom.js";
import { game } from "./game.js";
import { lobby } from "./lobby.js";
import { room } from "./room.js";
import { words } from "./words.js";

const TOUR = [
  ["play", "Play Scrabble", "Against the computer at any level, or against friends by link."],
  ["analyse", "Analyse", "The best move in any position, and a review of any game."],
  ["boggle", "Boggle", "Three minutes alone or with friends, and a solver for any board."],
  ["anagrams", "Anagrams", "The ones that read best, as you type."],
  ["words", "Words", "Check a word, or find those in a rack or a pattern."],
];

const home = () =>
  div(
    "",
    h("h1", {}, "Word games, and the engines behind them"),
    div(
      "cards",
      TOUR.map(([page, title, text]) =>
        h("a", { class: "card", href: `#/${page}` }, h("h2", {}, title), h("p", { class: "soft" }, text)),
      ),
    ),
  );

const PAGES = new Map(
  Object.entries(
    /** @type {Record<string, import("./types.js").Page>} */ ({
      play: (route) => (route.args[0] ? game(route) : lobby(route)),
      analyse,
      anagrams,
      words,
      boggle: (route) => (route.args[0] ? room(route) : boggle(route)),
    }),
  ),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const address = new URL(location.hash.slice(1) || "/", location.origin);
  const [, name, ...args] = address.pathname.split("/");
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  let page;
  try {
    page = await (PAGES.get(name) ?? home)({ args, query: address.searchParams, signal });
  } catch (error) {
    page = div(
      "card narrow",
      h("h1", {}, "That did not work"),
      h("p", { class: "bad", role: "alert" }, error instanceof Error && error.message),
    );
  }
  if (signal.aborted) return;
  fill(main, page);
  document.title = `${main.querySelector("h1")?.textContent} · tilework`;
  /** @type {HTMLElement} */ (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
}

addEventListener("hashchange", show);
show();
