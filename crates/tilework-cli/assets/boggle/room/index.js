// Rounds of Boggle in a room.

import { address } from "../../shared/address.js";
import { button, connectionNotice, form, problem, submitButton, waiting } from "../../shared/controls.js";
import { shareLink } from "../../shared/share.js";
import { clockFace } from "../../shared/text.js";
import { hasServer, noServer } from "../../shared/transport.js";
import { div, h } from "../../shared/view.js";
import { nameField } from "../../shared/visitor.js";
import { definitionOf, missedCard, pickedPath } from "../board-words.js";
import { clock, secondsLeft, timeWarning } from "../clock.js";
import { describeAttempt, playArea } from "../entry.js";
import { tabs } from "../tabs.js";
import { actions } from "./actions.js";
import { outcome, ownScore, playersCard } from "./players.js";
import { isOn, shownRoom, start } from "./state.js";

/** @import {View} from "../../shared/view.js" */
/** @import {Rows} from "../trace.js" */
/** @import {Actions} from "./actions.js" */
/** @import {Room, State} from "./state.js" */

/** @type {(state: State) => number} */
const timeLeft = ({ endsAt, now }) => secondsLeft(endsAt, now);

/** @type {(state: State) => View} */
const invitation = ({ id }) => shareLink("Friends can join by this link", address(`boggle/${id}`));

/** @type {(state: State, actions: Actions) => View} */
const joinForm = ({ name, joining }, { rename, join }) =>
  form(
    "card stack",
    join,
    h("h2", {}, "You are invited to play"),
    nameField(name, rename),
    problem(joining.refusal),
    submitButton("Join", { disabled: joining.isBusy }),
  );

/** @type {(state: State, room: Room, actions: Actions) => View} */
function beforeFirstRound(state, room, { playOn }) {
  const rule = room.box_rule
    ? "A word that two players find counts for neither."
    : "The first to find a word scores it.";
  const card = div(
    "card stack",
    invitation(state),
    h("p", { class: "soft" }, `A round lasts ${clockFace(room.seconds)}. ${rule}`),
    problem(state.starting.refusal),
    button("Start a round", playOn, { class: "primary", disabled: state.starting.isBusy }),
  );
  return [card, playersCard(room)];
}

/**
 * The way on is at the top, far from the dice and the keys that were in use when time ran out.
 * @type {(state: State, room: Room, actions: Actions) => View}
 */
function bar(state, room, { playOn }) {
  const score = h("p", { class: "points" }, ownScore(room));
  if (isOn(room)) return div("bar", clock(timeLeft(state)), score);
  const label = isOn(state.room)
    ? `Join round ${state.room?.round} (${clockFace(timeLeft(state))})`
    : "Next round";
  const next = button(label, playOn, { class: "primary", disabled: state.starting.isBusy });
  return div("bar", h("p", { class: "outcome" }, outcome(room)), next);
}

/** @type {(state: State, room: Room & {rows: Rows}, actions: Actions) => View} */
function roundView(state, room, actions) {
  const area = {
    rows: room.rows,
    minLength: room.min_len ?? 0,
    isOn: isOn(room),
    entry: state.entry,
    attempt: state.attempt,
    shownPath: pickedPath(room.summary?.missed, state),
  };
  return div(
    ["boggle table", !isOn(room) && "browsing"],
    h("h1", { class: "visually-hidden" }, "Boggle"),
    bar(state, room, actions),
    playArea(area, actions),
    div(
      "stack side",
      connectionNotice(state.trouble),
      problem(isOn(state.room) ? state.claimRefusal : state.starting.refusal),
      playersCard(room),
      room.summary && missedCard(room.summary, state, actions),
      div("card", invitation(state)),
    ),
  );
}

/** @type {(state: State, actions: Actions) => View} */
function view(state, actions) {
  if (!hasServer()) return div("boggle stack narrow", tabs(null), problem(noServer()));
  const room = shownRoom(state);
  if (room?.rows) return roundView(state, { ...room, rows: room.rows }, actions);
  return div(
    "boggle stack narrow",
    tabs(null),
    connectionNotice(state.trouble),
    !state.hasJoined && joinForm(state, actions),
    state.hasJoined && !room && !state.trouble && waiting("Opening the room…"),
    room && beforeFirstRound(state, room, actions),
  );
}

/** @type {(state: State) => (string | false | null)[]} */
function news(state) {
  const room = shownRoom(state);
  if (!room) return [];
  return [
    `In the room: ${room.players.map(({ name }) => name).join(", ")}.`,
    room.summary ? `${outcome(room)}. You have ${ownScore(room)}.` : null,
    isOn(state.room) && `Round ${state.room?.round} is on.`,
    isOn(room) && describeAttempt(state.attempt),
    isOn(room) && timeWarning(timeLeft(state)),
    definitionOf(state),
  ];
}

/** @type {import("../../shared/page.js").Page<State, Actions>} */
export const room = {
  start,
  actions,
  title: (state) => (isOn(state.room) ? `Boggle: round ${state.room?.round} is on` : "Boggle"),
  news,
  view,
};
