// The parts that every page stands on, tried on small pages of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./support/inspect.js";
import { ON_SERVER, PHONE, button, drops, hasFocus, openSite, shows } from "./support/site.js";
import { finger } from "./support/touch.js";

const site = openSite();

/** Opens the first page, with the exports of the shared modules in `window.shared`. */
async function workbench(device) {
  const visitor = await site.visit("#/", device);
  await visitor.page.evaluate(async () => {
    window.shared = { main: document.querySelector("main") };
    const icon = document.querySelector("link[rel=icon]").href;
    for (const name of ["answer", "controls", "dialog", "page", "patch", "transport", "view"]) {
      Object.assign(window.shared, await import(new URL(`shared/${name}.js`, icon)));
    }
  });
  return visitor;
}

test("the first page suits every screen", async () => {
  const { page } = await site.visit("#/");
  await inspect(page, "home");
});

test("keyed children reach every order, and the focused one keeps its focus and selection", async () => {
  const { page } = await workbench();
  const faults = await page.evaluate(() => {
    const { h, patch, main } = window.shared;
    const draw = (keys) =>
      patch(
        main,
        [...keys].map((key) => h("input", { key, id: key, value: "text" })),
      );
    const orders = (keys) =>
      keys.length === 0
        ? [""]
        : [...keys].flatMap((key) => orders(keys.replace(key, "")).map((rest) => key + rest));
    draw("abcd");
    const focused = document.getElementById("b");
    focused.focus();
    focused.setSelectionRange(1, 3);
    let wasBlurred = false;
    focused.addEventListener("blur", () => (wasBlurred = true));
    return [...orders("abcd"), "b", ...orders("bef")].filter((order) => {
      draw(order);
      const drawn = [...main.querySelectorAll("input")].map((input) => input.id).join("");
      return (
        drawn !== order || wasBlurred || document.activeElement !== focused || focused.selectionEnd !== 3
      );
    });
  });
  assert.deepEqual(faults, []);
});

test("a drag goes on while its element changes places", async () => {
  const { page } = await workbench(PHONE);
  await page.evaluate(() => {
    const { h, patch, main } = window.shared;
    const style = { "touch-action": "none", height: "4rem" };
    const draw = (keys, note) => patch(main, [keys.map((key) => h("p", { key, style, ...drag }, key)), note]);
    const drag = {
      onpointermove: () => draw(["third", "first", "second"]),
      onpointerup: (event) => draw([], `dropped ${event.target.textContent}`),
    };
    draw(["first", "second", "third"]);
  });
  await (await finger(page)).drag(page.getByText("third"), { x: 100, y: 500 });
  await shows(page, "dropped third");
});

test("a late answer is not shown, and a failed one is asked for again", ON_SERVER, async () => {
  const { page, network } = await workbench();
  await page.evaluate(() => {
    const { UNASKED, get, h, keepAnswered, main, problem, run, textField } = window.shared;
    const checker = {
      start: () => ({ words: "", check: UNASKED }),
      title: () => "",
      actions(store) {
        keepAnswered(store, "check", {
          input: ({ words }) => (words ? { words } : null),
          ask: (input, signal) => get("/words/check", input, signal),
        });
        return (words) => store.update({ words });
      },
      view: ({ words, check }, type) => [
        textField("Word", words, type),
        h("output", {}, check.value && `checked ${check.value.words[0].word}`),
        problem(check.refusal),
      ],
    };
    run(checker, { path: ["checker"] }, main, new AbortController().signal);
  });
  await page.getByLabel("Word").fill("ant");
  await shows(page, "checked ant");
  const held = network.hold(/words=bee/);
  await page.getByLabel("Word").fill("bee");
  const release = await held;
  assert.equal(await page.locator("output").textContent(), "");
  await page.getByLabel("Word").fill("cat");
  await shows(page, "checked cat");
  release();

  network.drop();
  await page.getByLabel("Word").fill("dog");
  await shows(page, "The server cannot be reached.");
  assert.equal(await page.locator("output").textContent(), "");
  network.badGateway(/words=dog/);
  network.restore();
  await shows(page, "checked dog");
  await drops(page, "cannot be reached");
});

test("a confirmation is asked once, and gives the focus back", async () => {
  const { page } = await workbench(PHONE);
  await page.evaluate(() => {
    const { button, confirm, main, patch } = window.shared;
    let passes = 0;
    const draw = () => patch(main, [button("Pass", pass), `${passes} passes`]);
    async function pass() {
      if (await confirm({ title: "Pass?", action: "Yes" }, new AbortController().signal)) passes += 1;
      draw();
    }
    draw();
  });
  await (await finger(page)).doubleTap(button(page, "Pass"));
  await inspect(page, "confirmation");
  await button(page, "Yes").tap();
  await shows(page, "1 passes");
  assert.ok(await hasFocus(button(page, "Pass")));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await shows(page, "1 passes");
});
