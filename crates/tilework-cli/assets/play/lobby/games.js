// The list of this browser's games: those that wait for its visitor first, and finished ones last.

import { button, problem, waiting } from "../../shared/controls.js";
import { sentence } from "../../shared/text.js";
import { hasServer } from "../../shared/transport.js";
import { div, h } from "../../shared/view.js";
import { isMyTurn, rivals, standing } from "../words.js";

/** @import {Schema} from "../../shared/api.js" */
/** @import {View} from "../../shared/view.js" */
/** @import {Summary} from "../words.js" */
/** @import {Actions, State} from "./state.js" */

/** @typedef {Schema<"ListedGame">} Listed */

const FINISHED_SHOWN = 10;

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/** @type {(game: Listed) => boolean} */
export const awaitsMe = ({ summary }) => summary !== null && isMyTurn(summary);

/** @type {(game: Listed) => boolean} */
const isOn = ({ summary }) => summary !== null && summary.to_move !== null;

/** @type {(one: Listed, other: Listed) => number} */
const byUrgency = (one, other) =>
  Number(awaitsMe(other)) - Number(awaitsMe(one)) ||
  (other.summary?.changed ?? 0) - (one.summary?.changed ?? 0);

/** @type {(token: string, summary: Summary) => View} */
function link(token, summary) {
  const { seats, you, changed, terms } = summary;
  const scores = [seats[you], ...seats.filter((_, seat) => seat !== you)].map(({ score }) => score);
  const details = [terms.rules.title, changed > 0 && DAY.format(1000 * changed)].filter(Boolean);
  return h(
    "a",
    { href: `#/play/${token}` },
    h("b", { class: "rivals" }, rivals(summary)),
    h("b", { class: "scores" }, scores.join(" – ")),
    h("span", { class: "soft small" }, details.join(" · ")),
    h("span", { class: ["standing small", isMyTurn(summary) && "mine"] }, standing(summary)),
  );
}

/** @type {(game: Listed, actions: Actions) => View} */
function entry(game, actions) {
  const { token, summary, error } = game;
  const gone = `This game is no longer ${hasServer() ? "on the server" : "in this browser"}.`;
  const reason = error?.code === "not_found" ? gone : sentence(error?.message ?? "");
  const label = summary ? `Remove the game against ${rivals(summary)}` : "Remove this game";
  return h(
    "li",
    { key: token },
    summary ? link(token, summary) : h("p", { class: "soft small" }, reason),
    button("×", () => actions.remove(game), { class: "quiet", "aria-label": label, title: "Remove" }),
  );
}

/** @type {(state: State, actions: Actions) => View} */
export function gameList({ tokens, games, showsAll, removing }, actions) {
  if (tokens.length === 0) return null;
  const all = (games.value ?? []).filter(({ token }) => tokens.includes(token)).sort(byUrgency);
  const finished = all.filter((game) => !isOn(game));
  const isCut = !showsAll && finished.length > FINISHED_SHOWN;
  /** @type {(heading: string, listed: Listed[]) => View} */
  const group = (heading, listed) =>
    listed.length > 0 && [
      h("h3", {}, heading),
      h(
        "ul",
        { "aria-label": heading },
        listed.map((game) => entry(game, actions)),
      ),
    ];
  return div(
    "card stack games",
    h("h2", {}, "Your games"),
    problem(removing.refusal ?? games.refusal),
    !games.value && !games.refusal && waiting(),
    group("In play", all.filter(isOn)),
    group("Finished", isCut ? finished.slice(0, FINISHED_SHOWN) : finished),
    isCut && button(`Show all ${finished.length}`, actions.showAll),
  );
}
