// Entering, correcting and keeping a game on the Analyse page. RECORDS names a folder of more records to open and save.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as editor from "./support/editor.js";
import { inspect } from "./support/inspect.js";
import { button, drops, openSite, shows } from "./support/site.js";

const { CLUB_GAME, SAMPLES, openFile, placeInView, saved, settled, sheet, square, turn, typeLines } = editor;

const site = openSite({ prepare: (server) => server.install("pets", ["cat", "dog"], "english") });

const events = (gcg) => gcg.split("\n").filter((line) => line.startsWith(">"));

async function pageWith(lines) {
  const visitor = await site.visit("#/analyse");
  await typeLines(visitor.page, lines);
  return visitor;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

test("a whole score sheet is typed by keyboard alone, with no scores, and saves as its record", async () => {
  const { page } = await pageWith([]);
  await inspect(page, "analyse-new");
  await press(page, "Escape", "p");
  await press(page, ..."Ann", "Tab", ..."Bo", "Enter", "Escape", "m");
  await typeLines(page, readFileSync(`${SAMPLES}/club-game.txt`, "utf8").trim().split("\n"));

  await shows(page, "Game over");
  assert.deepEqual(events(await saved(page)), events(CLUB_GAME));
  await inspect(page, "analyse-typed");
});

test("a record is opened, stepped through and saved with nothing lost", async () => {
  const folder = process.env.RECORDS;
  const others = folder ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const { page } = await site.visit("#/analyse");
  for (const file of [`${SAMPLES}/club-game.gcg`, ...others]) {
    const rewritten = join(site.server.home, "rewritten.gcg");
    site.server.run("scrabble", "replay", file, "--write", rewritten);
    const wanted = readFileSync(rewritten, "utf8");

    await openFile(page, readFileSync(file));
    await press(page, ...events(wanted).map(() => "ArrowRight"));
    assert.equal(await placeInView(page), String(events(wanted).length + 1), file);
    assert.equal(await saved(page), wanted, file);
  }
});

test("a correction keeps the later turns, says which no longer fit, and can be undone", async () => {
  const { page } = await pageWith(["8g cat", "8g cats", "g8 cow"]);
  await press(page, "Home", "F2", "Control+a");
  await typeLines(page, ["8g cot"]);
  const corrected = ["8G COT", "8G (CAT)S does not fit", "G8 (C)OW"];
  assert.deepEqual(await sheet(page), corrected);
  await shows(page, "H8 holds O, not A");
  await inspect(page, "analyse-misfit");

  await press(page, "Control+z");
  assert.deepEqual(await sheet(page), ["8G CAT", "8G (CAT)S", "G8 (C)OW"]);
  await press(page, "Control+y");
  assert.deepEqual(await sheet(page), corrected);
});

test("a variation goes on for both sides, and comes back from a file and from a link", async () => {
  const { page } = await pageWith(["aceinrt 8g cat # too timid", "degosuv 8g cats"]);
  await press(page, "Home");
  await typeLines(page, ["8d certain", "d8 cogs"]);
  const lines = ["8G CAT", "8D CERTAIN", "D8 (C)OGS", "8G (CAT)S"];
  assert.deepEqual(await sheet(page), lines);
  await inspect(page, "analyse-variation");
  await button(page, "Back to the game").click();
  await press(page, "ArrowDown", "ArrowRight");
  assert.equal(await placeInView(page), "1a.2");

  const gcg = await saved(page);
  assert.equal(events(gcg).length, 2);
  const { page: reader } = await site.visit("#/analyse");
  await openFile(reader, gcg);
  assert.deepEqual(await sheet(reader), lines);

  await button(page, "Share").click();
  const { page: friend } = await site.visit(await page.getByLabel("The game, with").inputValue());
  assert.equal(await placeInView(friend), "1a.2");
  assert.equal(await saved(friend), gcg);
  const { page: puzzler } = await site.visit(await page.getByLabel("This position alone").inputValue());
  assert.equal((await editor.tilesOnBoard(puzzler)).length, 7);
  await inspect(page, "analyse-share");
});

test("a tile that the set has no more of is refused visibly, and the typing goes on", async () => {
  const { page } = await pageWith([]);
  await square(page, "G8").click();
  await page.keyboard.type("zzap");
  await shows(page, "There is no Z left");
  await press(page, "Enter");
  assert.deepEqual(await sheet(page), ["8G ZAP"]);

  await button(page, "Set up").click();
  await settled(page);
  await square(page, "A1").click();
  await page.keyboard.type("azo");
  await shows(page, /B1: There is no Z left/);
  assert.deepEqual((await editor.tilesOnBoard(page)).slice(0, 3), ["A1, A", "B1, Z", "C1, O"]);
  await inspect(page, "analyse-set-up");
  await button(page, "Done").click();
  assert.deepEqual((await editor.tilesOnBoard(page)).slice(0, 2), ["A1, A", "C1, O"]);
});

test("a refused line comes back to be put right, or stays on show if the typist has gone on", async () => {
  const { page } = await pageWith(["8g zit", "h7 zip"]);
  await shows(page, "There is no Z left");
  assert.equal(await page.locator("#move").inputValue(), "h7 zip");

  // In one step, so that no refusal, however quick, can come between the two.
  await page.locator("#move").evaluate((field) => {
    field.form.requestSubmit();
    field.value = "8g zi";
    field.dispatchEvent(new Event("input"));
  });
  await shows(page, "h7 zip was not entered");
  await page.keyboard.type("ts\n");
  assert.deepEqual(await sheet(page), ["8G ZIT", "8G (ZIT)S"]);
  await shows(page, "h7 zip was not entered");
});

test("Caps Lock gives plain tiles, and Shift a blank", async () => {
  const { page } = await pageWith(["8G CAT"]);
  await square(page, "G9").click();
  await page.keyboard.type(" O");
  await press(page, "Shift+W", "Enter");
  assert.deepEqual(await sheet(page), ["8G CAT", "G8 (C)Ow"]);

  await button(page, "Set up").click();
  await settled(page);
  await square(page, "A1").click();
  await page.keyboard.type("QI");
  assert.deepEqual((await editor.tilesOnBoard(page)).slice(0, 2), ["A1, Q", "B1, I"]);
});

test("a withdrawn play is marked, and every warning has its line", async () => {
  const plays = ["CAT 8G CAT", "S 8G ...S", "OW G8 .OW", "O J8 .O", "S G8 ...S"];
  const misscored = plays.map((play, index) => `>${"ab"[index % 2]}: ${play} +1 ${1 + (index >> 1)}`);
  const { page } = await site.visit("#/analyse");
  await openFile(page, ["#player1 a", "#player2 b", ...misscored, ">a: S -- -1 2"].join("\n"));

  assert.match(await turn(page, 5).textContent(), /withdrawn/);
  const warnings = page.getByRole("list", { name: "Warnings" });
  const lines = await warnings.getByRole("button").allTextContents();
  assert.deepEqual(lines, ["Line 3", "Line 4", "Line 5", "Line 6", "Line 7"]);
  await button(warnings, "Line 7").click();
  assert.equal(await placeInView(page), "5");
  await inspect(page, "analyse-warnings");
});

test("a file that cannot be read is refused with its line, and the game stays", async () => {
  const { page } = await pageWith(["8g cat"]);
  await openFile(page, "#player1 a\n#player2 b\n>a: CAT 1A CAT +5 5\n");
  await page
    .getByRole("dialog")
    .getByText(/line 3/i)
    .waitFor();
  await inspect(page, "analyse-open");
  await press(page, "Escape");
  assert.deepEqual(await sheet(page), ["8G CAT"]);
});

test("a record, the place in it, a note and the way back all outlast a reload", async () => {
  const { page } = await site.visit("#/analyse");
  await openFile(page, CLUB_GAME);
  await turn(page, 5).click();
  await page.getByLabel("Note").fill("<b>should have fished</b>");
  await press(page, "Tab");
  const gcg = await saved(page);
  assert.match(gcg, /#note <b>should have fished<\/b>/);

  await page.reload();
  assert.equal(await placeInView(page), "5");
  assert.equal(await saved(page), gcg);
  await button(page, "Undo").click();
  await drops(page, "should have fished");

  await button(page, "New").click();
  await page.getByRole("heading", { name: "Player 1 v Player 2" }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Ann v Bo" }).waitFor();
});

test("the word list that is picked tells the phonies", async () => {
  const { page } = await pageWith(["8g cat", "8g cats"]);
  await page.getByRole("button", { name: "Players and rules" }).click();
  await page.getByLabel("Word list").selectOption("pets");
  await inspect(page, "analyse-details");
  await button(page, "Close").click();
  await page.reload();
  assert.deepEqual(await sheet(page), ["8G CAT", "8G (CAT)S phony"]);
});

test("a damaged link says so, and the page can still be used", async () => {
  const { page } = await site.visit("#/analyse?game=eJxTLs");
  await shows(page, "This link is damaged");
  await typeLines(page, ["8g cat"]);
  assert.deepEqual(await sheet(page), ["8G CAT"]);
});
