// Asking the Analyse page what should have been played.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as editor from "./support/editor.js";
import { inspect } from "./support/inspect.js";
import { ON_SERVER, PHONE, announces, button, drops, hasFocus, openSite, shows } from "./support/site.js";
import { finger } from "./support/touch.js";

const { CLUB_GAME, openFile, placeInView, settled, sheet, square, tilesOnBoard, turn, typeLines } = editor;

const site = openSite();

/** Ann misses a bingo, and so does Bo. */
const TWO_MISSES = "#player1 Ann\n#player2 Bo\n>Ann: ACEINRT 8G AT +4 4\n>Bo: DEGINRS 8G ..E +3 3\n";

const analysis = (page) => page.getByRole("region", { name: "Analysis" });
const listed = (page) => analysis(page).locator("tbody tr");

async function pageWith(gcg, place, device) {
  const visitor = await site.visit("#/analyse", device);
  await openFile(visitor.page, gcg);
  await turn(visitor.page, place).click();
  return visitor;
}

/** Stands in for the live search. Gives a function that waits for the next request, with its socket. */
async function mockSearches(page) {
  const waiting = [];
  await page.routeWebSocket(/analyse\/live/, (socket) => socket.onMessage(() => waiting.shift()?.(socket)));
  await page.reload();
  await settled(page);
  return () => new Promise((resolve) => waiting.push(resolve));
}

function reportOf(notation) {
  const rated = { notation, spelled: notation, score: 1, leave: "", equity: 1, tiles: [], exchange: [] };
  return JSON.stringify({ method: "sim", moves: [{ ...rated, win_chance: 0.5, range: [0.4, 0.6] }] });
}

test("the move that was played is listed, and another is shown on the board and played on from", async () => {
  const { page } = await pageWith(TWO_MISSES, 1);
  await button(page, "Analyse").click();
  await listed(page).filter({ hasText: "8G AT" }).getByText("played").waitFor();
  await button(page, "Stop").or(button(page, "Turn off")).click();

  await listed(page).first().click();
  assert.equal((await tilesOnBoard(page)).length, 7);
  await inspect(page, "analyse-moves");
  await button(analysis(page), /^Play /).click();
  assert.equal(await placeInView(page), "1a.2");
  assert.equal(await page.getByLabel("Bo’s rack").inputValue(), "DEGINRS");
});

test("an endgame is proven, and its line is stepped through to the end", async () => {
  const { page } = await pageWith(CLUB_GAME, 25);
  await page.keyboard.press("a");
  await shows(page, "Proven by the endgame solver");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Step through its line").click();
  assert.equal(await placeInView(page), "24a");
  await page.keyboard.press("ArrowRight");
  assert.equal(await placeInView(page), "24a.25");
  await page.keyboard.press("End");
  await shows(page, "Game over");
});

test("a search refines on screen, and its answer stays with its own turn", ON_SERVER, async () => {
  const { page } = await pageWith(TWO_MISSES, 1);
  const nextSearch = await mockSearches(page);
  const [first] = await Promise.all([nextSearch(), button(page, "Analyse").click()]);
  const isClosed = new Promise((resolve) => first.onClose(resolve));
  for (const notation of ["8A EARLY", "8A LATER"]) {
    first.send(reportOf(notation));
    await shows(page, notation);
  }

  const [second] = await Promise.all([nextSearch(), turn(page, 2).click(), isClosed]);
  assert.equal(await listed(page).count(), 0);
  second.send(reportOf("8A OTHER"));
  await button(page, "Stop").click();
  await turn(page, 1).click();
  await shows(page, "8A LATER");
  await drops(page, "8A OTHER");
});

test("the status ends when a search is stopped, refused or cut off", ON_SERVER, async () => {
  const { page } = await pageWith(TWO_MISSES, 1);
  const nextSearch = await mockSearches(page);
  const start = async () => (await Promise.all([nextSearch(), button(page, "Analyse").click()]))[0];

  await start();
  await shows(page, "Searching");
  await button(page, "Stop").click();
  await shows(page, "Stopped.");

  const refused = await start();
  refused.send(JSON.stringify({ error: { code: "limit", message: "too many searches" } }));
  await refused.close();
  await shows(page, "Too many searches");

  await (await start()).close();
  await shows(page, "The server cannot be reached");
  assert.equal(await page.locator(".running").count(), 0);
});

test("a mistake is tried again before its answer is shown", async () => {
  const { page } = await pageWith(TWO_MISSES, 1);
  await page.keyboard.press("r");
  await page.getByRole("img", { name: /chance of winning/ }).waitFor();
  await page.keyboard.press("n");
  await shows(page, "Find a better move");
  assert.deepEqual(await tilesOnBoard(page), []);
  await inspect(page, "analyse-retry");

  await typeLines(page, ["8g at"]);
  await shows(page, "is what was played");
  await typeLines(page, ["8d crate"]);
  await shows(page, "there is better still");
  assert.equal((await sheet(page)).length, 2);
  await drops(page, "was better");
  await button(page, "Show the answer").click();
  await shows(page, "was better");
  assert.equal((await tilesOnBoard(page)).length, 7);

  await button(page, "Next mistake").click();
  assert.equal(await placeInView(page), "2");
});

test("a deep review that comes late takes nothing over, and one that fails says so", ON_SERVER, async () => {
  const { page, network } = await pageWith(TWO_MISSES, 1);
  await page.route(/review\?.*seconds=30/, (route) =>
    route.continue({ url: route.request().url().replace("seconds=30", "seconds=0.2") }),
  );
  await button(page, "Review").click();
  await button(page, "Review deeply").waitFor();
  network.badGateway(/review/);
  await button(page, "Review deeply").click();
  await shows(page, "The deep review failed");

  const [release] = await Promise.all([network.hold(/review/), button(page, "Review deeply").click()]);
  await turn(page, 2).click();
  await page.locator("#move").fill("8g at");
  release();
  await announces(page, "The deep review is ready");
  assert.equal(await placeInView(page), "2");
  assert.equal(await page.locator("#move").inputValue(), "8g at");
  assert.ok(await hasFocus(page.locator("#move")));
});

async function phone() {
  const { page } = await site.visit("#/analyse", PHONE);
  const touch = await finger(page);
  async function tap(name) {
    await button(page, name).tap();
    await settled(page);
  }
  async function spell(letters) {
    for (const letter of letters) await button(page.locator(".pad"), letter).tap();
  }
  await settled(page);
  return { page, touch, tap, spell };
}

test("a phone game's board is copied by touch alone, and its best play is shown in view", async () => {
  const { page, tap, spell } = await phone();
  await tap("Set up");
  await square(page, "G8").tap();
  await spell("CATT");
  await settled(page);
  await tap("Erase");
  await square(page, "G9").tap();
  await square(page, "G9").tap();
  await spell(["O", "blank"]);
  await button(page.getByRole("dialog"), "W").tap();
  await tap("My rack");
  await spell("DEGINRS");
  assert.deepEqual(await tilesOnBoard(page), ["G8, C", "H8, A", "I8, T", "G9, O", "G10, blank W"]);

  await tap("Find the best move");
  await listed(page).first().waitFor();
  await tap(/^(Stop|Turn off)$/);
  await listed(page).nth(5).tap();
  const board = await page.locator("#board").boundingBox();
  assert.ok(board.y >= 0 && board.y + board.height <= PHONE.viewport.height);
  assert.ok((await tilesOnBoard(page)).length > 5);
  await inspect(page, "analyse-phone");
});

test("a game is entered, challenged and corrected by touch alone", async () => {
  const { page, touch, tap, spell } = await phone();
  await square(page, "G8").tap();
  await spell("CAT");
  await tap("Enter");
  await settled(page);
  await square(page, "J8").tap();
  await spell("Z");
  await tap("Enter");
  await tap("Challenged off");
  await tap("Exchange");
  await tap("3");
  await settled(page);

  await tap("Rack");
  await spell("SO");
  await shows(page, "rack: OS");
  await page.locator(".held > *").evaluate((rack) => rack.scrollIntoView());
  await touch.drag(button(page.locator(".held"), "S"), square(page, "J8"));
  await tap("Enter");
  await tap(/^Bonus/);
  const entered = ["8G (CAT)Z withdrawn phony", "challenged off", "exchange 3", "8G (CAT)S"];
  assert.deepEqual(await sheet(page), ["8G CAT", ...entered, "challenged, and stands"]);

  await tap("First turn");
  await tap("Correct");
  await square(page, "G8").tap();
  await spell("COT");
  await button(page.locator(".move"), "Correct").tap();
  await shows(page, "not fit");
  await tap("Undo");
  assert.equal((await sheet(page))[0], "8G CAT");
});
