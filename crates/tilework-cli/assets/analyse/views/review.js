// The review: its graph, what it makes of the turn in view, and the chance to do better.

import { address } from "../../shared/address.js";
import { button, problem, timeBar } from "../../shared/controls.js";
import { moveName } from "../../shared/scrabble/panels.js";
import { counted } from "../../shared/text.js";
import { div, h } from "../../shared/view.js";
import {
  DEEP_SECONDS,
  canReview,
  guessQuestion,
  isMistake,
  isSameMove,
  reviewsOf,
  verdictOn,
} from "../actions/review.js";
import { searchFor } from "../actions/searches.js";
import { current, endOfLine, retryInView } from "../state.js";
import { METHODS } from "./analysis.js";
import { graph } from "./graph.js";
import { percent } from "./words.js";

/** @import {View} from "../../shared/view.js" */
/** @import {Actions} from "../actions/index.js" */
/** @import {Move, Verdict} from "../actions/review.js" */
/** @import {Ready} from "../state.js" */

/** @type {(verdict: Verdict) => string} */
function cost({ win_chance_lost: chance, equity_lost: points, repeats }) {
  const parts = [chance && `${percent(chance)} in win chance`, points && `${points.toFixed(1)} points`];
  const lost = parts.filter(Boolean).join(" and ");
  if (repeats) return `missed the chance of turn ${repeats} again${lost && `, and cost a further ${lost}`}`;
  return `cost ${lost || "next to nothing"}`;
}

/** What a guess at a better move comes to. @type {(state: Ready, verdict: Verdict) => {text: string, isRight: boolean} | null} */
export function guessJudged(state, verdict) {
  const attempt = retryInView(state)?.attempt;
  if (!attempt) return null;
  /** @type {(text: string, isRight?: boolean) => {text: string, isRight: boolean}} */
  const said = (text, isRight = false) => ({ text: `${attempt.text}${text}`, isRight });
  const played = current(state).line;
  if (isSameMove(attempt, verdict.best)) return said(" is the best move. Well found.", true);
  if (attempt.phonies.length > 0)
    return said(`: ${attempt.phonies[0]} is not in the word list. Try another.`);
  if (isSameMove(attempt, played)) return said(" is what was played. Try another.");

  const search = searchFor(state.analyses, guessQuestion(state));
  if (search?.refusal) return said(` could not be judged. ${search.refusal.message}`);
  if (!search?.value) return said(": checking…");
  const { moves } = search.value;
  /** @param {Move | null | undefined} move */
  const rankOf = (move) => moves.findIndex((listed) => isSameMove(listed, move));
  /** @param {Move | null | undefined} move */
  const beats = (move) => rankOf(attempt) < rankOf(move);
  if (beats(verdict.best)) return said(" looks as good as the answer. Well found.", true);
  return said(
    beats(played)
      ? " is better than what was played, but there is better still."
      : " is no better. Try another.",
  );
}

/** @type {(verdict: Verdict, actions: Actions) => View} */
function answer(verdict, actions) {
  const { best } = verdict;
  if (!best) return null;
  const line = verdict.line.length > 0 ? verdict.line : [best.notation];
  const basis = `${verdict.proven ? "Proven" : "Estimated"} ${METHODS[verdict.method ?? ""] ?? ""}.`;
  return [
    h(
      "p",
      {},
      h("b", {}, `${moveName(best)} for ${best.score}`),
      verdict.reason ? ` was better: it ${verdict.reason}.` : " was better.",
    ),
    h("p", { class: "soft small" }, basis),
    div(
      "row tools",
      button(line.length > 1 ? "Step through its line" : "Play it", () => actions.playOut(line)),
    ),
  ];
}

/** @type {(state: Ready, actions: Actions, verdict: Verdict) => View} */
function verdictView(state, actions, verdict) {
  if (!verdict.best)
    return h("p", { class: "soft" }, "This turn is not judged, since its rack is not fully known.");
  if (verdict.was_best) return h("p", {}, `${verdict.text} was as good as any move.`);
  const retry = retryInView(state);
  const guess = guessJudged(state, verdict);
  const size = isMistake(verdict) ? `A ${verdict.mistake} mistake. ` : "";
  const isShown = retry?.isRevealed || guess?.isRight;
  return div(
    "verdict stack",
    h(
      "p",
      {},
      h("b", {}, size),
      `${verdict.text} ${cost(verdict)}.`,
      retry && !isShown && !guess && " Find a better move.",
    ),
    guess && h("p", { class: ["notice", !guess.isRight && "bad"] }, guess.text),
    isShown
      ? answer(verdict, actions)
      : div(
          "row tools",
          !retry && button("Try again", () => actions.retry(state.at)),
          button("Show the answer", actions.reveal),
        ),
  );
}

/** @type {(state: Ready, actions: Actions, verdicts: Verdict[]) => View} */
function mistakeButtons({ game }, actions, verdicts) {
  const mistakes = verdicts.filter(isMistake);
  if (mistakes.length === 0) return h("p", { class: "soft" }, "No mistakes were found.");
  const bySeat = game.players.map((name, seat) => {
    const count = mistakes.filter((verdict) => verdict.seat === seat).length;
    const label = `${name}: ${count}`;
    const about = `${label}. Go to the next of ${counted(count, "mistake")}`;
    return button(label, () => actions.nextMistake(seat), {
      class: "quiet",
      disabled: count === 0,
      "aria-label": about,
    });
  });
  return div(
    "row tools",
    button("Next mistake", () => actions.nextMistake(), { class: "primary" }),
    bySeat,
  );
}

/** @type {(state: Ready, verdicts: Verdict[]) => View} */
function quizLink({ game }, verdicts) {
  const words = [...new Set(verdicts.flatMap(({ missed_bingos }) => missed_bingos))];
  const href = address("words/quiz", { words: words.join(" "), list: game.list });
  return (
    words.length > 0 && h("a", { class: "small", href }, `Study ${counted(words.length, "missed bingo")}`)
  );
}

/** @type {(deep: ReturnType<typeof reviewsOf>["deep"], actions: Actions) => View} */
function depthRow(deep, actions) {
  const status = deep?.status ?? "unasked";
  const said = {
    unasked: "This is the quick review.",
    running: `Reviewing deeply, for about ${DEEP_SECONDS} seconds…`,
    done: "This is the deep review.",
    stopped: "Stopped. This is the quick review.",
    failed: "The deep review failed.",
  };
  const isRunning = status === "running";
  return [
    div(
      "heading",
      h("p", { class: ["small soft", isRunning && "running"] }, said[status]),
      status !== "done" &&
        button(
          isRunning ? "Stop" : "Review deeply",
          isRunning ? actions.stopDeepReview : actions.reviewDeeply,
          { class: "quiet" },
        ),
    ),
    deep && isRunning && timeBar("The deep review", deep.began, DEEP_SECONDS),
    problem(deep?.refusal ?? null),
  ];
}

/** @type {(state: Ready, actions: Actions) => View} */
function content(state, actions) {
  const { game } = state;
  const { quick, deep, verdicts } = reviewsOf(state);
  if (!quick?.value) {
    const isRunning = quick?.status === "running";
    const offer = canReview(game)
      ? "Finds the mistakes of the whole game."
      : "A review needs a game, from its first turn.";
    return [
      div(
        "heading",
        button("Review", actions.review, { disabled: isRunning || !canReview(game) }),
        h("p", { class: ["small soft", isRunning && "running"] }, isRunning ? "Reviewing…" : offer),
      ),
      problem(quick?.refusal ?? null),
    ];
  }
  const turn = current(state);
  const verdict = verdictOn(verdicts, turn);
  const shown = {
    name: game.players[0],
    number: turn.number,
    last: endOfLine(game, game.nodes[0]).number - 1,
  };
  return [
    graph(verdicts, shown, actions.go),
    mistakeButtons(state, actions, verdicts),
    verdict && verdictView(state, actions, verdict),
    depthRow(deep, actions),
    quizLink(state, verdicts),
  ];
}

/** @type {(state: Ready, actions: Actions) => View} */
export const reviewPanel = (state, actions) =>
  h("section", { class: "review card stack", "aria-label": "Review" }, content(state, actions));
