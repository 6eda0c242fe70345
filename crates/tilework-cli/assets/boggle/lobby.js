// Sets up a round of Boggle, alone or in a room.

import { address, go } from "../shared/address.js";
import {
  button,
  checkbox,
  form,
  numberField,
  problem,
  selectField,
  submitButton,
} from "../shared/controls.js";
import { chosenList, listActions, listField, listPicker, startLists } from "../shared/lists.js";
import { recall, remember } from "../shared/storage.js";
import { IDLE } from "../shared/store.js";
import { readNumber } from "../shared/text.js";
import { hasServer, post } from "../shared/transport.js";
import { div, h } from "../shared/view.js";
import { nameField, newToken } from "../shared/visitor.js";
import { joinRoom } from "./room/join.js";
import { SECONDS, SETS, USUAL_SECONDS, diceFor, randomSeed, setNamed } from "./sets.js";
import { tabs } from "./tabs.js";

/** @import {ListState} from "../shared/lists.js" */
/** @import {Store, Task} from "../shared/store.js" */
/** @import {View} from "../shared/view.js" */

/** The fields, as typed. They are remembered for next time. @typedef {{set: string, seconds: string, hasBoxRule: boolean}} Choices */
/** @typedef {ListState & {choices: Choices, name: string, opening: Task}} State */
/** @typedef {ReturnType<typeof actions>} Actions */

const CHOICES_KEY = "boggle choices";

/** @type {Choices} */
const USUAL_CHOICES = { set: SETS[0].value, seconds: String(USUAL_SECONDS), hasBoxRule: false };

/** The dice depend on the list, so nothing starts until that is known. @type {(state: State) => boolean} */
const isReady = (state) => Boolean(chosenList(state)) && !readNumber(state.choices.seconds, SECONDS).problem;

/** @type {(state: State) => number} */
const secondsOf = ({ choices }) => readNumber(choices.seconds, SECONDS).value ?? USUAL_SECONDS;

/** @param {Store<State>} store */
function actions(store) {
  async function openRoom() {
    const { state, signal } = store;
    const format = {
      list: listField(state),
      dice: diceFor(state.choices.set, chosenList(state)),
      seconds: secondsOf(state),
      box_rule: state.choices.hasBoxRule,
    };
    const { room } = await post("/boggle/rooms", format, signal);
    await joinRoom({ room, name: state.name, token: newToken() }, signal);
    go(address(`boggle/${room}`));
  }

  return {
    ...listActions(store),

    /** @param {Partial<Choices>} changes */
    choose(changes) {
      const choices = { ...store.state.choices, ...changes };
      remember(CHOICES_KEY, choices);
      store.update({ choices });
    },

    /** @param {string} name */
    rename: (name) => store.update({ name }),

    playAlone() {
      const { state } = store;
      const round = {
        seed: randomSeed(),
        dice: state.choices.set,
        seconds: secondsOf(state),
        list: state.list,
      };
      go(address("boggle/solo", { ...round, start: true }));
    },

    openRoom: () => store.perform("opening", openRoom),
  };
}

/** @type {(state: State, actions: Actions) => View} */
function roundCard(state, actions) {
  const { set, seconds } = state.choices;
  return h(
    "section",
    { class: "card stack" },
    h("p", {}, "Join neighbouring dice into as many words as you can before the time runs out."),
    div(
      "row",
      selectField("Dice", SETS, setNamed(set).value, (set) => actions.choose({ set })),
      numberField(SECONDS, seconds, (seconds) => actions.choose({ seconds }), { placeholder: USUAL_SECONDS }),
      listPicker(state, actions),
    ),
    problem(state.lists.refusal),
    button("Play alone", actions.playAlone, { class: "primary", disabled: !isReady(state) }),
  );
}

/** @type {(state: State, actions: Actions) => View} */
const friendsCard = (state, { choose, rename, openRoom }) =>
  form(
    "card stack",
    openRoom,
    h("h2", {}, "With friends"),
    h("p", { class: "soft small" }, "A room has a link to send. The first to find a word scores it."),
    nameField(state.name, rename),
    checkbox("Instead, words found by two cancel out", state.choices.hasBoxRule, (hasBoxRule) =>
      choose({ hasBoxRule }),
    ),
    problem(state.opening.refusal),
    submitButton("Open a room", { disabled: !isReady(state) || state.opening.isBusy }),
  );

/** @type {import("../shared/page.js").Page<State, Actions>} */
export const lobby = {
  start: (route) => ({
    ...startLists(route),
    choices: { ...USUAL_CHOICES, ...recall(CHOICES_KEY, {}) },
    name: recall("name", ""),
    opening: IDLE,
  }),
  actions,
  address: ({ list }) => address("boggle", { list }),
  title: () => "Boggle",
  view: (state, actions) =>
    div(
      "boggle stack narrow",
      tabs("Play"),
      roundCard(state, actions),
      hasServer() && friendsCard(state, actions),
    ),
};
