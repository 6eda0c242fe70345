// The form that starts a game.

import { button, form, problem, selectField, submitButton, waiting } from "../../shared/controls.js";
import { chosenList, listField, listPicker } from "../../shared/lists.js";
import { hasServer } from "../../shared/transport.js";
import { div, h } from "../../shared/view.js";
import { nameField } from "../../shared/visitor.js";

/** @import {Schema} from "../../shared/api.js" */
/** @import {Choice} from "../../shared/controls.js" */
/** @import {View} from "../../shared/view.js" */
/** @import {Actions, Setup, State} from "./state.js" */

/** @typedef {Schema<"GameChoices">} Choices */

const MOST_RIVALS = 3;
const RIVAL_LABELS = ["Opponent", "Third player", "Fourth player"];

const FRIEND = {
  name: "human",
  title: "A friend, by link",
  about: "You get a link to send. Only its first visitor sees that rack.",
};

/** @type {Choice[]} */
const CLOCKS = [
  { value: "", label: "None" },
  ...[3, 5, 10, 15, 25].map((minutes) => ({ value: String(minutes), label: `${minutes} minutes each` })),
];

/** @type {Choice[]} */
const STARTERS = [
  { value: "me", label: "You" },
  { value: "rival", label: "Your opponent" },
  { value: "anybody", label: "By lot" },
];

/** @type {(choice: {name: string, title: string}) => Choice} */
const option = ({ name, title }) => ({ value: name, label: title });

/** @type {(choices: Choices) => Schema<"Choice">[]} */
const opponents = ({ ladder, other_computers: others }) => [FRIEND, ...ladder, ...others];

/** The rules that the chosen list can be played under. The usual ones go by no name. @type {(state: State, choices: Choices) => Choice[]} */
function rulesFor(state, { rules, usual_rules: usual }) {
  const all = [{ ...usual, name: "" }, ...rules.filter(({ name }) => name !== usual.name)];
  const suited = all.filter(({ alphabet }) => alphabet === chosenList(state)?.alphabet);
  return (suited.length > 0 ? suited : all).map(option);
}

/** What was chosen, if it is still on offer. @type {(state: State, choices: Choices) => string} */
function chosenRules(state, choices) {
  const offered = rulesFor(state, choices).map(({ value }) => value);
  return offered.includes(state.setup.rules) ? state.setup.rules : offered[0];
}

/** @type {(state: State, choices: Choices) => Schema<"NewGame">} */
export function newGame(state, choices) {
  const { rivals, minutes, challenge, starter } = state.setup;
  /** @param {string} kind */
  const rival = (kind) =>
    kind === FRIEND.name
      ? { kind, invited: true }
      : { kind, name: opponents(choices).find(({ name }) => name === kind)?.title };
  const players = [{ kind: "human", name: state.name }, ...rivals.map(rival)];
  const first = { me: 0, rival: 1, anybody: Math.floor(Math.random() * players.length) }[starter] ?? 0;
  return {
    players: [...players.slice(first), ...players.slice(0, first)],
    rules: chosenRules(state, choices),
    list: listField(state),
    challenge,
    minutes: minutes ? Number(minutes) : null,
  };
}

/** @type {(setup: Setup, choices: Choices, actions: Actions, place: number) => View} */
function rivalField({ rivals }, choices, { arrange }, place) {
  const levels = choices.ladder.map(({ name, title }, level) => ({
    value: name,
    label: `Computer, level ${level + 1}: ${title}`,
  }));
  const others = choices.other_computers.map(({ name, title }) => ({
    value: name,
    label: `Computer: ${title}`,
  }));
  const nobody = place > 0 ? [{ value: "", label: "Nobody" }] : [];
  const friend = hasServer() ? [option(FRIEND)] : [];
  /** @param {string} kind */
  const change = (kind) => arrange({ rivals: rivals.with(place, kind).filter(Boolean) });
  return div(
    "choice",
    selectField(RIVAL_LABELS[place], [...nobody, ...friend, ...levels, ...others], rivals[place], change),
    h("p", { class: "soft small" }, opponents(choices).find(({ name }) => name === rivals[place])?.about),
  );
}

/** @type {(state: State, choices: Choices, actions: Actions) => View} */
function terms(state, choices, actions) {
  const { setup } = state;
  const { arrange } = actions;
  const challenge = choices.challenges.find(({ name }) => name === setup.challenge);
  const overtime = setup.minutes && " Each minute over costs 10 points, and ten minutes over loses.";
  return [
    div(
      "terms",
      selectField("Rules", rulesFor(state, choices), chosenRules(state, choices), (rules) =>
        arrange({ rules }),
      ),
      selectField("First to play", STARTERS, setup.starter, (starter) => arrange({ starter })),
      selectField("Clock", CLOCKS, setup.minutes, (minutes) => arrange({ minutes })),
      selectField("Challenges", choices.challenges.map(option), setup.challenge, (challenge) =>
        arrange({ challenge }),
      ),
      listPicker(state, actions),
    ),
    h("p", { class: "soft small" }, challenge?.about, overtime),
  ];
}

/** @type {(state: State, actions: Actions) => View} */
export function setupForm(state, actions) {
  const { setup, dealing } = state;
  const choices = state.choices.value;
  if (!choices) return div("card", problem(state.choices.refusal) || waiting());
  const addRival = () => actions.arrange({ rivals: [...setup.rivals, setup.rivals[0]] });
  return form(
    "card stack",
    actions.deal,
    h("h2", {}, "New game"),
    nameField(state.name, actions.rename),
    setup.rivals.map((_, place) => rivalField(setup, choices, actions, place)),
    terms(state, choices, actions),
    problem(dealing.refusal),
    div(
      "spread",
      submitButton("Start the game", { disabled: dealing.isBusy }),
      setup.rivals.length < MOST_RIVALS && button("Add a player", addRival, { class: "quiet" }),
    ),
  );
}
