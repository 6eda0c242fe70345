// The engine in its Workers: the same answers as the native program, and searches that can be stopped.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { CLUB_GAME, openFile, turn } from "../support/editor.js";
import { askEngine } from "../support/host.js";
import { call, playHint, sheet, startGame } from "../support/scrabble.js";
import { button, drops, openSite, shows } from "../support/site.js";

/** It needs all 64 bits, which neither JavaScript's numbers nor WebAssembly's addresses have. */
const SEED = "18446744073709551557";

const site = openSite({ options: ["--seed", SEED] });

const native = async (path) => (await fetch(`http://127.0.0.1:${site.server.port}/api/v1${path}`)).json();

test("a seed gives the native program's games, dice, puzzles and playouts", async () => {
  const { page } = await site.visit("#/");
  for (const [first, second] of [
    ["equity", "equity"],
    ["easy", "random"],
  ]) {
    const words = ["scrabble", "selfplay", first, second, "--games", "20", "--seed", SEED, "--json"];
    const { players } = JSON.parse(site.server.run(...words));
    const here = await askEngine(page, "site/selfplay", { first, second, games: 20 });
    assert.deepEqual(
      here.wins,
      players.map(({ wins }) => wins),
    );
    assert.deepEqual(
      here.mean_scores,
      players.map(({ mean_score: score }) => score),
    );
  }

  const puzzle = await native("/scrabble/puzzle?seed=20270131");
  assert.deepEqual(await askEngine(page, "scrabble/puzzle", { seed: "20270131" }), puzzle);
  for (const [question, fields] of [
    ["/boggle/solo", { seed: SEED }],
    ["/scrabble/sim", { cgp: puzzle.position.cgp, playouts: 200, seconds: 60 }],
  ]) {
    assert.deepEqual(await askEngine(page, question, fields), await call(site, question, fields));
  }
});

test("a game is dealt and drawn for as on a server", async () => {
  const { page } = await site.visit("#/play");
  await startGame(page, { Opponent: "best", Rules: "wwf" });
  const { seats } = await call(site, "/scrabble/games", {
    players: [{ kind: "human" }, { kind: "best" }],
    rules: "wwf",
  });
  const seat = `/scrabble/seats/${seats[0].token}`;
  for (let turns = 0; turns < 3; turns += 1) {
    await playHint(page);
    await shows(page, /^Greedy: .* Your turn\.$/);
    await call(site, `${seat}/moves`, { notation: (await native(`${seat}/hint`)).moves[0].notation });
    while ((await native(seat)).to_move !== 0);
  }
  const scores = await page.locator(".scrabble-sheet tbody tr").allTextContents();
  const lines = (await native(seat)).sheet.toReversed();
  assert.equal(scores.length, 6);
  for (const [place, { total }] of lines.entries())
    assert.ok(scores[place].endsWith(String(total)), scores[place]);
});

test("the strongest player moves, a clock runs, and its time runs on while the tab is shut", async () => {
  const { page } = await site.visit("#/play");
  await startGame(page, { Opponent: "sim", Clock: "5" });
  await playHint(page);
  await shows(page, /^Champion: .* Your turn\.$/);
  await page.getByRole("timer").filter({ hasText: /^4:/ }).waitFor();
  assert.equal((await sheet(page)).length, 2);

  await page.evaluate(async () => {
    const { keptGames, storeGames } = await import(
      new URL("kept/games.js", document.querySelector("script").src)
    );
    const [game] = await keptGames();
    const saved = JSON.parse(game.saved);
    await storeGames([
      { ...game, saved: JSON.stringify({ ...saved, changed_ms: saved.changed_ms - 3_600_000 }) },
    ]);
  });
  await page.reload();
  await shows(page, "You ran out of time");
  await button(page, "Rematch").click();
  await shows(page, /^Champion: .* Your turn\.$/);
});

test("a search shows its progress, leaves the page working, and ends its Worker when it is stopped", async () => {
  const { page } = await site.visit("#/analyse");
  await openFile(page, CLUB_GAME);
  await turn(page, 3).click();
  const anyWorkerEnds = () => Promise.any(page.workers().map((worker) => once(worker, "close")));

  await button(page, "Analyse").click();
  await button(page, "60 s more").click();
  const moves = page.getByRole("region", { name: "Analysis" }).locator("tbody");
  await moves.locator("tr").first().waitFor();
  const early = await moves.textContent();
  await page.waitForFunction(
    ([body, early]) => body.textContent !== early,
    [await moves.elementHandle(), early],
  );
  const checked = await askEngine(page, "words/check", { words: "qi" });
  assert.equal(checked.words[0].word, "qi");
  await Promise.all([anyWorkerEnds(), button(page, "Stop").click()]);
  await shows(page, "Stopped.");
  assert.ok((await moves.locator("tr").count()) > 0);

  await page.keyboard.press("r");
  await button(page, "Review deeply").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 1);
  await Promise.all([anyWorkerEnds(), button(page.getByRole("region", { name: "Review" }), "Stop").click()]);
  await shows(page, "Stopped. This is the quick review.");
});

test("nothing that needs a second person is offered, and a link to it says why", async () => {
  const { page, network } = await site.visit("#/play");
  await button(page, "Start the game").waitFor();
  await drops(page, /friend/i);
  assert.equal(await page.locator("option[value=human]").count(), 0);
  await page.getByRole("link", { name: "Boggle" }).click();
  await button(page, "Play alone").waitFor();
  assert.equal(await button(page, "Open a room").count(), 0);
  for (const address of ["#/play/join/abc", "#/boggle/abc"]) {
    await page.goto("about:blank");
    await page.goto(network.url + address);
    await shows(page, "Playing with friends needs a server");
  }
  await page.goto(`${network.url}#/play/abc`);
  await shows(page, "There is no such game in this browser.");
  await page.goto(`${network.url}?seed=two#/play`);
  await shows(page, "A seed is a whole number");
});
