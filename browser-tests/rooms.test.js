// Boggle for several players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GERMAN, die, enter, faces, wordField, wordsOn } from "./support/boggle.js";
import { inspect } from "./support/inspect.js";
import {
  DESKTOP,
  ON_SERVER,
  PHONE,
  announces,
  button,
  drops,
  hasFocus,
  openSite,
  shows,
} from "./support/site.js";
import { finger } from "./support/touch.js";

const site = openSite({ prepare: (server) => server.install("de", GERMAN, "german") });

async function host({ seconds = 3600, hasBoxRule = false, list = "" } = {}) {
  const visitor = await site.visit("#/boggle", {
    ...DESKTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = visitor;
  await page.getByLabel("Word list").selectOption(list);
  await page.getByLabel("Seconds").fill(String(seconds));
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("cancel out").setChecked(hasBoxRule);
  await button(page, "Open a room").dblclick();
  return { ...visitor, link: await page.getByLabel("Friends can join").inputValue() };
}

async function guest(link, name) {
  const visitor = await site.visit(link, PHONE);
  await visitor.page.getByLabel("Your name").fill(name);
  await button(visitor.page, "Join").tap();
  await shows(visitor.page, "(you)");
  return visitor;
}

const players = (page) => page.locator(".players bdi").allTextContents();

test(
  "a double click opens one room and joins one player, as does joining again after a lost reply",
  ON_SERVER,
  async () => {
    const ann = await host();
    assert.equal(ann.network.requests.filter((line) => line.endsWith("/boggle/rooms")).length, 1);
    await button(ann.page, "Copy").click();
    await ann.page.getByText("Copied.").waitFor();
    assert.equal(await ann.page.evaluate(() => navigator.clipboard.readText()), ann.link);

    const bo = await site.visit(ann.link);
    await bo.page.getByLabel("Your name").fill("<b>Bo</b>");
    await inspect(bo.page, "room-join");
    const held = bo.network.hold(/POST .*players/);
    await button(bo.page, "Join").dblclick();
    (await held)();
    await shows(bo.page, "(you)");
    assert.equal(bo.network.requests.filter((line) => line.startsWith("POST")).length, 1);

    const cy = await site.visit(ann.link);
    await cy.page.getByLabel("Your name").fill("Cy");
    cy.network.badGateway(/POST .*players/, { isCarriedOut: true });
    await button(cy.page, "Join").click();
    await shows(cy.page, "The server cannot be reached.");
    await button(cy.page, "Join").click();
    await shows(cy.page, "(you)");
    await cy.page.reload();
    await shows(cy.page, "(you)");
    assert.deepEqual(await players(cy.page), ["Ann", "<b>Bo</b>", "Cy"]);
    await inspect(ann.page, "room-waiting");
  },
);

test("the first to find a word has it, by keyboard or by finger", ON_SERVER, async () => {
  const { page: ann, link } = await host();
  const { page: bo } = await guest(link, "Bo");
  await button(ann, "Start a round").click();
  await announces(bo, "Round 1 is on.");
  const [first, second] = await wordsOn(bo, site.server);
  await enter(ann, first.word);
  await shows(ann, `${first.word} +${first.points}`);
  assert.ok(await hasFocus(wordField(ann)));

  const touch = await finger(bo);
  await touch.drag(...first.path.map((cell) => die(bo, cell)));
  await shows(bo, "already taken by Ann");

  // News from the room comes in the middle of this drag.
  await touch.press(die(bo, second.path[0]));
  await touch.slide(die(bo, second.path[1]));
  await guest(link, "Cy");
  await shows(bo, "Cy");
  for (const cell of second.path.slice(2)) await touch.slide(die(bo, cell));
  await touch.lift();
  await ann.locator(".players").getByText(second.word, { exact: true }).waitFor();
  await inspect(bo, "room-round");
});

test(
  "results stay until they are left: through typing, another's new round and a reload",
  ON_SERVER,
  async () => {
    const { page: ann, link } = await host({ seconds: 5 });
    const { page: bo } = await guest(link, "Bo");
    await button(ann, "Start a round").click();
    await shows(bo, "Missed");
    await shows(ann, "Missed");
    const board = await faces(ann);
    await ann.keyboard.type("late word\n");
    assert.ok(await hasFocus(wordField(ann)));
    const next = await button(bo, "Next round").boundingBox();
    assert.ok(next.y + next.height <= (await bo.getByRole("table").boundingBox()).y, "it is above the dice");

    await button(bo, "Next round").tap();
    await announces(bo, "Round 2 is on.");
    await ann.reload();
    await shows(ann, "Missed");
    await ann.getByRole("heading", { name: "Round 1" }).waitFor();
    assert.deepEqual(await faces(ann), board);
    await button(ann, /Join round 2|Next round/).click();
    await ann.getByRole("heading", { name: /Round [23]/ }).waitFor();
  },
);

test(
  "under the box rule, words are secret until the end, and shared ones are struck out",
  ON_SERVER,
  async () => {
    const { page: ann, link } = await host({ seconds: 15, hasBoxRule: true });
    const { page: bo } = await guest(link, "Bo");
    await button(ann, "Start a round").click();
    const [shared, own] = await wordsOn(ann, site.server);
    await enter(ann, `${shared.word} ${own.word}`);
    await shows(ann, "2 words");
    await enter(bo, shared.word);
    await shows(bo, "1 word");
    assert.deepEqual(await bo.locator(".players .chips > *").allTextContents(), [shared.word]);
    await announces(bo, "Ann wins. You have 0 points.");
    assert.deepEqual(
      await bo.locator(".players s").allTextContents(),
      Array(2).fill(`${shared.word} cancelled`),
    );
    await inspect(bo, "room-results");
  },
);

test("a dropped connection is shown until it returns, and loses no word", ON_SERVER, async () => {
  const { page, network, link } = await host();
  await button(page, "Start a round").click();
  const [found] = await wordsOn(page, site.server);
  network.drop();
  await shows(page, "Reconnecting");
  await enter(page, found.word);
  await guest(link, "Bo");
  network.restore();
  await shows(page, `${found.word} +${found.points}`);
  await drops(page, "Reconnecting");
  await shows(page, "Bo");
});

test("a room plays with the list that its host picked, and dice to suit", ON_SERVER, async () => {
  const { page, link } = await host({ list: "de" });
  await button(page, "Start a round").click();
  const { page: bo } = await guest(link, "Bo");
  assert.ok((await faces(bo)).every((letter) => GERMAN.join("").includes(letter.toLowerCase())));
});

test("a link to no room says so", ON_SERVER, async () => {
  const { page } = await site.visit("#/boggle/0123");
  await button(page, "Join").click();
  await shows(page, "There is no such game; check the link.");
});
