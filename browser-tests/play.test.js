// A game of Scrabble, from a seat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SITE } from "./support/host.js";
import { inspect } from "./support/inspect.js";
import {
  SEEDED,
  agree,
  isTitled,
  playHint,
  playWord,
  rackOrder,
  rackTile,
  sheet,
  square,
  startGame,
  twoFriends,
  typeWord,
} from "./support/scrabble.js";
import {
  ON_SERVER,
  PHONE,
  PHONE_SIDEWAYS,
  announces,
  button,
  drops,
  openSite,
  shows,
} from "./support/site.js";
import { finger } from "./support/touch.js";

const site = openSite({
  options: SEEDED,
  prepare(server) {
    server.install("pets", ["cat", "dog"], "english");
    server.install("palabras", ["churro", "calle"], "spanish");
  },
});

const MOVES = /POST .*\/moves/;

/** The static site has no friend who never comes, so there the computer stands in. */
const RIVAL = SITE ? "best" : "human";
const AFTER_MY_MOVE = SITE ? /^Greedy: .* Your turn\.$/ : "Waiting for Player 2 to join.";

async function alone(fields = {}, device = undefined) {
  const visitor = await site.visit("#/play", device);
  await startGame(visitor.page, { Opponent: RIVAL, ...fields });
  return visitor;
}

test("a whole game against the computer, and a rematch", async () => {
  const { page } = await alone({ Opponent: "best" });
  for (let turn = 0; ; turn += 1) {
    await shows(page, /Your turn|Game over/);
    if (await page.locator(".afterwards").isVisible()) break;
    if (turn === 3) await page.reload();
    await playHint(page, () => turn === 5 && inspect(page, "game"));
  }
  await announces(page, /Game over\. (You|Greedy) won, \d+ to \d+\./);
  await inspect(page, "game-over");
  assert.match(
    await page.getByRole("link", { name: "Review" }).getAttribute("href"),
    /^#\/analyse\?seat=\w+&review=true$/,
  );

  const saving = page.waitForEvent("download");
  await button(page, "Download as GCG").click();
  assert.equal((await saving).suggestedFilename(), "game.gcg");

  await button(page, "Rematch").click();
  await shows(page, /^Greedy: .* Your turn\.$/);
  assert.equal((await sheet(page)).length, 1);
});

test("resigning ends the game for both, and both reach one rematch", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site);
  await button(bo.page, "Resign").click();
  await agree(bo.page, "Resign");
  await shows(ann.page, "Bo resigned. You won.");
  await shows(bo.page, "You resigned. Ann won.");

  await button(ann.page, "Rematch").click();
  await shows(ann.page, "Waiting for Bo to join.");
  await button(bo.page, "Join the rematch").click();
  await playWord(bo.page, "G8", "pair");
  await shows(ann.page, "Bo: 8G PAIR, 12 points. Your turn.");
});

test("a double tap on Pass asks once, and passes once", async () => {
  const { page, network } = await alone({ Opponent: "best" }, PHONE);
  await (await finger(page)).doubleTap(button(page, "Pass"));
  await page.getByRole("dialog").waitFor();
  assert.deepEqual(await sheet(page), []);
  await agree(page, "Pass");
  await shows(page, /^Greedy: .* Your turn\.$/);
  assert.equal((await sheet(page)).length, 2);
  assert.equal(network.requests.filter((line) => MOVES.test(line)).length, SITE ? 0 : 1);
});

test("a letter on the board may be typed or left out, in either case", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site);
  await playWord(ann.page, "G8", "pair");
  await shows(bo.page, "Your turn");
  // Bo holds an A too. Capitals without Shift are what Caps Lock gives.
  for (const word of ["drag", "drg", "DRAG"]) {
    await typeWord(bo.page, "H6", word, { isDown: true });
    await shows(bo.page, "H6 DR(A)G scores 6.");
    assert.equal(await rackOrder(bo.page), "AELV");
    await bo.page.keyboard.press("Escape");
    await drops(bo.page, "scores 6");
  }
});

test("a key with no tile is refused, and typing goes on", async () => {
  const { page } = await alone();
  await page.keyboard.type("pz");
  await shows(page, "There is no Z left to lay.");
  await page.keyboard.type("aru");
  await shows(page, "PARU is not in the word list.");
  await page.keyboard.press("Backspace");
  await announces(page, "8H PAR scores 10.");
});

test("a blank is named by a tap, by a letter that the rack lacks, or with Shift", ON_SERVER, async () => {
  const { page } = await alone();
  await button(page, "Exchange").click();
  for (const tile of await page.locator(".scrabble-rack button").all()) await tile.click();
  await button(page, "Swap 7").click();
  await rackTile(page, "blank").click();
  await square(page, "H8").click();
  await inspect(page, "blank");
  await button(page.getByRole("dialog"), "X").click();
  await page.getByRole("gridcell", { name: "H8, blank X" }).waitFor();
  await button(page, "Recall").click();

  await typeWord(page, "H8", "love");
  await shows(page, "8H lOVE scores 12.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+O");
  await page.keyboard.type("re");
  await shows(page, "8H oRE scores 4.");
});

test("two keys lay a tile of two letters", async () => {
  const { page } = await alone({ "Word list": "palabras" });
  await shows(page, "Spanish · palabras");
  await typeWord(page, "H8", "rr");
  await page.getByRole("gridcell", { name: "H8, RR," }).waitFor();
  assert.equal(await page.locator(".scrabble-tile.laid").count(), 1);
});

for (const [name, spoil] of Object.entries({
  "its reply is lost": (network) => network.loseReply(MOVES),
  "a proxy answers 502 after passing it on": (network) => network.badGateway(MOVES, { isCarriedOut: true }),
  "a proxy answers 502 in its place": (network) => network.badGateway(MOVES),
})) {
  test(`a move is made once, with no error, when ${name}`, ON_SERVER, async () => {
    const { page, network } = await alone({ Opponent: "best" });
    spoil(network);
    await playWord(page, "G8", "pair");
    await shows(page, /^Greedy: .* Your turn\.$/);
    assert.deepEqual((await sheet(page)).slice(1), ["8G PAIR"]);
    assert.ok(network.requests.filter((line) => MOVES.test(line)).length > 1);
    assert.equal(await page.locator("main .bad").count(), 0);
  });
}

test(
  "a move made with the line down is sent when it returns, and missed moves are caught up",
  ON_SERVER,
  async () => {
    const { ann, bo } = await twoFriends(site);
    ann.network.drop();
    bo.network.drop();
    await shows(ann.page, "Reconnecting");
    await playWord(ann.page, "G8", "pair");
    await shows(ann.page, "Sending");
    ann.network.restore();
    await shows(ann.page, "Waiting for Bo.");
    await drops(ann.page, "Reconnecting");
    bo.network.restore();
    await shows(bo.page, "Ann: 8G PAIR, 12 points. Your turn.");
  },
);

test("a rack keeps its order through the opponent's move, a draw and a reload", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site, { device: PHONE });
  await (await finger(bo.page)).drag(rackTile(bo.page, "V"), rackTile(bo.page, "A"));
  await rackTile(bo.page, "A").focus();
  await bo.page.keyboard.press("ArrowRight");
  assert.equal(await rackOrder(bo.page), "VDAEGLR");

  await playWord(ann.page, "G8", "pair");
  await shows(bo.page, "Your turn");
  assert.equal(await rackOrder(bo.page), "VDAEGLR");
  await playWord(bo.page, "H6", "drag", { isDown: true });
  await shows(bo.page, "Waiting for Ann");
  const drawn = await rackOrder(bo.page);
  assert.match(drawn, /^VAEL/);
  await bo.page.reload();
  await shows(bo.page, "Waiting for Ann");
  assert.equal(await rackOrder(bo.page), drawn);
});

test("a finger drags tiles and taps them, on and off the board", async () => {
  const { page } = await alone({}, PHONE);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const touch = await finger(page);
  await touch.drag(rackTile(page, "U"), square(page, "A1"));
  await shows(page, "centre");
  await touch.drag(square(page, "A1"), square(page, "H8"));
  await rackTile(page, "P").tap();
  await square(page, "I8").tap();
  await shows(page, "8H UP scores 8.");
  await square(page, "J8").tap();
  await rackTile(page, "S").tap();
  await shows(page, "8H UPS scores 10.");
  await touch.drag(square(page, "J8"), page.locator(".scrabble-rack"));
  await shows(page, "8H UP scores 8.");
  await button(page, "Play").tap();
  await shows(page, AFTER_MY_MOVE);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const [name, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test(`a phone held ${name} shows the scores, the board and the rack, and zooms the big board`, async () => {
    const { page } = await alone({ Opponent: "best", Rules: "super" }, device);
    for (const part of [".players", ".scrabble-board", ".scrabble-rack", ".tools"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      const isInView =
        x >= 0 && y >= 0 && x + width <= device.viewport.width && y + height <= device.viewport.height;
      assert.ok(isInView, part);
    }
    const corner = square(page, "U21");
    await corner.tap();
    await page.getByRole("button", { name: "Zoom", pressed: true }).waitFor();
    const frame = await page.locator(".scrabble-board").boundingBox();
    const zoomed = await corner.boundingBox();
    assert.ok(zoomed.width > 36, `${zoomed.width} px`);
    assert.ok(
      zoomed.x + zoomed.width <= frame.x + frame.width + 1 &&
        zoomed.y + zoomed.height <= frame.y + frame.height + 1,
    );
    await button(page, "Zoom").tap();
    assert.ok((await corner.boundingBox()).width < 20);
  });
}

test("a hint that is an exchange is set up", async () => {
  const { page } = await alone({ "Word list": "pets" });
  await button(page, "Hint").click();
  const last = button(page, /^exchange /).last();
  const tiles = (await last.textContent()).replace("exchange ", "");
  await last.click();
  assert.equal((await page.locator(".scrabble-rack [aria-pressed=true]").allTextContents()).join(""), tiles);
  await button(page, `Swap ${tiles.length}`).click();
  await shows(page, AFTER_MY_MOVE);
  assert.deepEqual((await sheet(page)).slice(SITE ? 1 : 0), [`exchange ${tiles}`]);
});

test("the title and screen readers tell of a turn", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site);
  await isTitled(bo.page, /^Waiting for Ann/);
  await playWord(ann.page, "G8", "pair");
  await isTitled(bo.page, /^● Your turn/);
  await announces(ann.page, "You: 8G PAIR, 12 points.");
  await announces(bo.page, "Ann: 8G PAIR, 12 points. Total 12.");
  await announces(bo.page, "Your turn. You hold A D E G L R V");
});

test("a phony can be played and challenged off, and a wrong challenge costs", ON_SERVER, async () => {
  const { ann, bo } = await twoFriends(site, { fields: { Challenges: "5pt" } });
  await playWord(ann.page, "G8", "puas");
  await button(bo.page, "Challenge").click();
  await bo.page.getByRole("dialog", { name: "Challenge PUAS?" }).waitFor();
  await agree(bo.page, "Challenge");
  await shows(ann.page, "You: challenged off, -12 points.");
  await playWord(bo.page, "G8", "drag");
  await button(ann.page, "Challenge").click();
  await agree(ann.page, "Challenge");
  await shows(ann.page, "Bo: challenged, and stands, 5 points. Your turn.");
});

test("the computer challenges a phony", async () => {
  const { page } = await alone({ Opponent: "best", Challenges: "double" });
  await playWord(page, "G8", "puas");
  await shows(page, /^You: challenged off, -12 points\. Greedy: .* Your turn\.$/);
  assert.equal([...(await rackOrder(page))].sort().join(""), "AAIPRSU");
});

test("only the mover's clock runs", ON_SERVER, async () => {
  const { ann } = await twoFriends(site, { fields: { Clock: "5" } });
  const clocks = ann.page.getByRole("timer");
  await clocks.first().filter({ hasText: /^4:/ }).waitFor();
  assert.equal(await clocks.last().textContent(), "5:00");
});

test(
  "the last play is defined, and so is any word that is picked, even after the game",
  ON_SERVER,
  async () => {
    const { ann, bo } = await twoFriends(site);
    const defines = (text) => ann.page.getByRole("region", { name: "Meanings" }).getByText(text).waitFor();
    await playWord(ann.page, "G8", "pair");
    await defines(/^PAIR n\. /);
    await shows(bo.page, "Your turn");
    await playWord(bo.page, "H6", "drag", { isDown: true });
    await defines(/^DRAG [nv]\. /);
    await button(bo.page, "Resign").click();
    await agree(bo.page, "Resign");
    await shows(ann.page, "Bo resigned");
    await square(ann.page, "G8").click();
    await defines(/^PAIR n\. /);
    await announces(ann.page, /^PAIR n\. /);
  },
);
