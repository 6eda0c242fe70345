// The controls that every page uses. Each shows a value from the state, and reports a change to an action.

import { readNumber } from "./text.js";
import { h } from "./view.js";

/** @import {Refusal} from "./refusal.js" */
/** @import {NumberRule} from "./text.js" */
/** @import {Attributes, ElementView, View} from "./view.js" */

/** @typedef {{value: string, label: string}} Choice */

/** Words and racks are not prose: a phone must not correct them. */
const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/**
 * One that is `disabled` does nothing but can keep the focus, which a truly disabled button would lose.
 * @type {(content: View, press: (event: MouseEvent) => unknown, attributes?: Attributes) => ElementView}
 */
export function button(content, press, { disabled, ...attributes } = {}) {
  const state = disabled ? { "aria-disabled": true } : { onclick: press };
  return h("button", { type: "button", ...state, ...attributes }, content);
}

/** The button that submits its form. @type {(content: View, attributes?: Attributes) => ElementView} */
export function submitButton(content, { disabled, ...attributes } = {}) {
  /** @param {Event} event */
  const refuse = (event) => event.preventDefault();
  const state = disabled ? { "aria-disabled": true, onclick: refuse } : {};
  return h("button", { type: "submit", class: "primary", ...state, ...attributes }, content);
}

/** @type {(classes: string, submit: () => unknown, ...children: View[]) => ElementView} */
export function form(classes, submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return h("form", { class: classes, novalidate: true, onsubmit }, ...children);
}

/** @type {(label: string, control: View, classes?: Attributes["class"]) => ElementView} */
export const field = (label, control, classes) =>
  h("label", { class: ["field", classes].flat() }, h("span", {}, label), control);

/**
 * With `rows` it has several lines. With `data-autofocus` it is focused when its page opens. A `class` goes to its label.
 * @type {(label: string, value: string, change: (value: string) => unknown, attributes?: Attributes) => ElementView}
 */
export function textField(label, value, change, { class: classes, ...attributes } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = (event) => change(event.target.value);
  return field(
    label,
    h(attributes.rows ? "textarea" : "input", { ...VERBATIM, value, oninput, ...attributes }),
    classes,
  );
}

/**
 * Holds the text as typed, and says so if that is no number under the rule. `readNumber` gives the number.
 * @type {(rule: NumberRule, text: string, change: (text: string) => unknown, attributes?: Attributes) => ElementView}
 */
export function numberField(rule, text, change, attributes = {}) {
  const { problem } = readNumber(text, rule);
  const inputmode = rule.min < 0 ? "text" : "numeric";
  return h(
    "div",
    { class: ["number-field", problem && "wrong"] },
    textField(rule.label, text, change, { inputmode, "aria-invalid": Boolean(problem), ...attributes }),
    problem && h("p", { class: "bad", role: "alert" }, problem),
  );
}

/** @type {(label: string, choices: Choice[], value: string, change: (value: string) => unknown, attributes?: Attributes) => ElementView} */
export function selectField(label, choices, value, change, { class: classes, ...attributes } = {}) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => change(event.target.value);
  const options = choices.map((choice) =>
    h("option", { key: choice.value, value: choice.value }, choice.label),
  );
  return field(label, h("select", { value, onchange, ...attributes }, options), classes);
}

/** @type {(label: string, checked: boolean, change: (checked: boolean) => unknown) => ElementView} */
export function checkbox(label, checked, change) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = (event) => change(event.target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** A few choices side by side. @type {(label: string, choices: Choice[], value: string, change: (value: string) => unknown) => ElementView} */
export function segmented(label, choices, value, change) {
  const buttons = choices.map((choice) =>
    button(choice.label, () => change(choice.value), {
      key: choice.value,
      "aria-pressed": choice.value === value,
    }),
  );
  return h("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/** Why something failed, if it did. @type {(refusal: Refusal | null) => View} */
export const problem = (refusal) =>
  refusal && h("p", { class: "notice bad", role: "alert" }, refusal.message);

/** The trouble that `follow` reports, for as long as it lasts. @type {(trouble: Refusal | null) => View} */
export const connectionNotice = (trouble) =>
  trouble?.isPassing ? h("p", { class: "reconnecting", role: "alert" }, "Reconnecting…") : problem(trouble);

/** Often enough that a bar seems to glide. */
const BAR_MILLISECONDS = 200;

/** Fills in the time that a search was given. `began` is in milliseconds since 1970. @type {(label: string, began: number, seconds: number) => ElementView} */
export function timeBar(label, began, seconds) {
  /** @type {(bar: HTMLProgressElement, signal: AbortSignal) => void} */
  function mounted(bar, signal) {
    const fill = () => (bar.value = (Date.now() - began) / 1000);
    const timer = setInterval(fill, BAR_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
    fill();
  }
  return h("progress", { key: began, max: seconds, "aria-label": label, mounted });
}

/** Stands in for an answer. It fades in late, so a quick answer shows no flicker. @type {(text?: string) => ElementView} */
export const waiting = (text = "Looking…") => h("p", { class: "waiting soft" }, text);
