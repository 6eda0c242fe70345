import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "./support/inspect.js";
import { ON_SERVER, PHONE, announces, button, drops, hasFocus, openSite, shows } from "./support/site.js";

const site = openSite();

/** @param {import("playwright-core").Page} page */
const found = (page) => page.locator(".findings .chips button");

test("a blank scores nothing, also in the order by score", async () => {
  const { page } = await site.visit("#/words");
  await page.getByLabel("From these letters").fill("qui?");
  await page.getByLabel("Order").selectOption("score");
  await button(page, "quiz 12").click();
  await shows(page, "is a word, worth 12 points with a blank as Z.");
  assert.ok(await hasFocus(button(page, "quiz 12")));
  const scores = (await found(page).locator("small").allTextContents()).map(Number);
  assert.equal(scores[0], 12);
  assert.deepEqual(
    scores,
    scores.toSorted((one, other) => other - one),
  );
  await button(page, "Close").click();
  assert.ok(await hasFocus(button(page, "quiz 12")));
});

test("every word that is typed is checked", async () => {
  const { page } = await site.visit("#/words");
  const field = page.getByLabel("One word, or several");
  await field.fill("cat, Xyzzq  quiz");
  await field.press("Enter");
  await shows(page, "1 of the 3 is not a word.");
  await announces(page, "1 of the 3 is not a word.");
  for (const line of [
    "cat is a word, worth 5 points.",
    "xyzzq is not a word.",
    "quiz is a word, worth 22 points.",
  ]) {
    await shows(page, line);
  }
  assert.ok(await hasFocus(field));
  await field.fill("");
  await drops(page, "is a word");
});

test("every field and the picked word survive a reload, and Back", async () => {
  const { page } = await site.visit("#/words", PHONE);
  const fields = {
    "From these letters": "retina?",
    "Fitting this pattern": "r*",
    Length: "7",
    "One word, or several": "cat dgo",
  };
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await page.getByLabel("Order").selectOption("alphabet");
  await page.getByLabel("Use every letter").check();
  await button(page, "retains 6").tap();
  await page.reload();
  await page.getByRole("link", { name: "Anagrams" }).tap();
  await page.getByRole("heading", { name: "Anagrams" }).waitFor();
  await page.goBack();
  await shows(page, "with a blank as S");
  for (const [label, text] of Object.entries(fields))
    assert.equal(await page.getByLabel(label).inputValue(), text);
  assert.equal(await page.getByLabel("Order").inputValue(), "alphabet");
  assert.ok(await page.getByLabel("Use every letter").isChecked());
  await inspect(page, "words");
});

test("the words go when the pattern or the length becomes invalid", async () => {
  const { page } = await site.visit("#/words?pattern=c?t");
  await button(page, "cat 5").waitFor();
  await page.getByLabel("Fitting this pattern").fill("c?t[");
  await page.getByRole("alert").waitFor();
  assert.equal(await found(page).count(), 0);
  await page.getByLabel("Fitting this pattern").fill("c?t");
  await button(page, "cat 5").waitFor();
  await page.getByLabel("Length").fill("-3");
  await shows(page, "Length must be a whole number from 1 to 64.");
  assert.equal(await found(page).count(), 0);
});

test("a long result has its count, shows more without losing the focus, and can be saved whole", async () => {
  const all = site.server.run("words", "match", "b*");
  const total = all.trim().split("\n").length;
  assert.ok(total > 5000, "more than one reply holds");
  const { page } = await site.visit("#/words?pattern=b*&sort=alphabet");
  await shows(page, `The first 200 of ${total.toLocaleString("en")}`);
  await button(page, "Show more").click();
  await shows(page, "The first 600 of");
  assert.equal(await found(page).count(), 600);
  assert.ok(await hasFocus(button(page, "Show more")));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download all").click()]);
  assert.equal(readFileSync(await download.path(), "utf8"), all);
});

test("a search made while the connection is down is answered when it returns", ON_SERVER, async () => {
  const { page, network } = await site.visit("#/words?letters=retina?");
  await button(page, "retains 6").waitFor();
  await inspect(page, "words-found");
  network.drop();
  await page.getByLabel("From these letters").fill("tac");
  await shows(page, "The server cannot be reached.");
  assert.equal(await found(page).count(), 0);
  network.restore();
  await button(page, "cat 5").waitFor();
  await drops(page, "cannot be reached");
});

test("a word that is checked or picked has its definition", async () => {
  const { definition } = JSON.parse(site.server.run("words", "check", "cats", "--json")).words[0];
  const { page } = await site.visit("#/words?letters=cats&check=cats");
  await page.locator(".checker").getByText(definition).waitFor();
  await button(page, "cats 6").click();
  await page.locator(".picked").getByText(definition).waitFor();
});
