// Starting games of Scrabble, inviting friends, and the list of games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE } from "./support/host.js";
import { inspect } from "./support/inspect.js";
import {
  SEEDED,
  agree,
  call,
  isTitled,
  playWord,
  rackOrder,
  startGame,
  twoFriends,
} from "./support/scrabble.js";
import { ON_SERVER, PHONE, button, drops, openSite, shows } from "./support/site.js";

const site = openSite({ options: SEEDED });

const TWO_PEOPLE = { players: [{ kind: "human" }, { kind: "human", name: "Cy" }] };

const openLobby = (page) => page.getByRole("link", { name: "Scrabble", exact: true }).click();
const games = (page, heading) => page.getByRole("list", { name: heading }).getByRole("listitem");

test("opponents and rules go by plain names, and a second press deals no second game", async () => {
  const { page, network } = await site.visit("#/play");
  await button(page, "Add a player").click();
  const offered = (await page.getByRole("option").allTextContents()).join("\n");
  assert.match(offered, /level \d: Expert\n.*Words With Friends/s);
  assert.doesNotMatch(offered, /equity|wwf|sim|void/);
  await inspect(page, "lobby-empty");
  await button(page, "Start the game").dblclick();
  await shows(page, "Easy 2");
  await inspect(page, "game-of-three");
  assert.equal(network.requests.filter((line) => line.endsWith("/scrabble/games")).length, SITE ? 0 : 1);
  await page.reload();
  await openLobby(page);
  await games(page, "In play").first().waitFor();
  assert.equal(await games(page, "In play").count(), 1);
});

test("a link seats its first visitor, and the host cannot look", ON_SERVER, async () => {
  const { ann, bo, link } = await twoFriends(site);
  assert.equal(await rackOrder(bo.page), "ADEGLRV");
  await drops(ann.page, "Send this to");
  const secret = bo.page.url().split("/").at(-1);
  assert.ok(!(await ann.page.evaluate(() => JSON.stringify(localStorage))).includes(secret));

  await ann.page.goto(link);
  await shows(ann.page, "This link is for your friend.");
  const stranger = await site.visit(link);
  await shows(stranger.page, "Somebody has already taken this seat.");
  await bo.page.goto(bo.network.url + new URL(link).hash);
  await bo.page.waitForURL(`**/${secret}`);
});

test(
  "a link can be copied and shared on a phone, and a lost reply does not lose its seat",
  ON_SERVER,
  async () => {
    const { page } = await site.visit("#/play", {
      ...PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.evaluate(() => (navigator.share = async ({ url }) => void (window.shared = url)));
    await startGame(page, { Opponent: "human" });
    await inspect(page, "game-inviting");
    await button(page, "Copy").tap();
    await page.getByText("Copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await button(page, "Share").tap();
    assert.equal(await page.evaluate(() => window.shared), link);

    const guest = await site.visit(link);
    await shows(guest.page, "Play against Ann");
    await inspect(guest.page, "invitation");
    guest.network.loseReply(/claims/);
    await button(guest.page, "Join the game").click();
    await shows(guest.page, "Waiting for Ann.");
  },
);

test("the list tells whose turn it is, the scores and the result, to a guest too", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site);
  await playWord(ann.page, "G8", "pair");
  await shows(bo.page, "Your turn");
  await openLobby(ann.page);
  await openLobby(bo.page);
  assert.match(await games(ann.page, "In play").textContent(), /^Bo12 – 0.*Waiting for Bo/);
  assert.match(await games(bo.page, "In play").textContent(), /^Ann0 – 12.*Your turn/);
  await isTitled(bo.page, /^● Your turn in 1 game/);
  await inspect(bo.page, "lobby");

  await button(ann.page, "Remove the game against Bo").click();
  await agree(ann.page, "Resign and remove");
  await drops(ann.page, "Your games");
  await bo.page.reload();
  assert.match(await games(bo.page, "Finished").textContent(), /You won/);
  await games(bo.page, "Finished").getByRole("link").click();
  await button(bo.page, "Remove").click();
  await agree(bo.page, "Remove");
  await shows(bo.page, "New game");
  assert.equal(await bo.page.getByText("Your games").count(), 0);
});

test("the list keeps every game, and those from the last release", ON_SERVER, async () => {
  const stored = [{ token: "deleted", title: "Against easy", friends: [] }];
  for (let count = 0; count < 101; count += 1) {
    const { seats } = await call(site, "/scrabble/games", TWO_PEOPLE);
    stored.push({ token: seats[0].token, title: "Against Cy", friends: [seats[1]] });
  }
  const { page } = await site.visit("#/play");
  await page.evaluate((text) => localStorage.setItem("games", text), JSON.stringify(stored));
  await startGame(page, { Opponent: "human" });
  await openLobby(page);
  await shows(page, "This game is no longer on the server.");
  assert.equal(await games(page, "In play").count(), 102);

  await button(page, "Remove this game").click();
  await agree(page, "Remove");
  await drops(page, "no longer on the server");
  await page.getByRole("link", { name: /^Cy/ }).first().click();
  assert.match(await page.getByLabel("Send this to Cy").inputValue(), /#\/play\/\w{32}$/);
});

test("a seat's own link opens it and lists it, and a wrong one says so", ON_SERVER, async () => {
  const { seats } = await call(site, "/scrabble/games", TWO_PEOPLE);
  const { page, network } = await site.visit(`#/play/${seats[1].token}`);
  await shows(page, "Waiting for Player 1.");
  await page.goto(`${network.url}#/play/mistyped`);
  await shows(page, "There is no such game; check the link.");
  await openLobby(page);
  assert.match(await games(page, "In play").textContent(), /^Player 1/);
  assert.equal(await games(page, "Finished").count(), 0);
});
