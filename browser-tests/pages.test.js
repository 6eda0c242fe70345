// Drives Chromium through every page. SCREENSHOTS names a folder for pictures of each, wide and narrow.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { chromium } from "playwright-core";

const program = process.env.TILEWORK ?? "target/release/tilework";
const home = mkdtempSync(join(tmpdir(), "tilework-"));
const env = { HOME: home };
const errors = [];
let server, url, browser;

before(async () => {
  server = spawn(program, ["serve", "--port", "0", "--seed", "5"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  url = String((await once(server.stdout, "data"))[0]).trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(home, { recursive: true });
});

afterEach(() => assert.deepEqual(errors.splice(0), []));

async function visit(address) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(new URL(address, url).href);
  return page;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

async function look(page, name) {
  for (const [width, colorScheme] of [
    [375, "dark"],
    [1200, "light"],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      `${name} is too wide`,
    );
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`) });
  }
}

test("a whole game of Scrabble, and its review", async () => {
  const page = await visit("/");
  await page.getByRole("heading", { name: "Play Scrabble" }).waitFor();
  await look(page, "home");
  await page.getByRole("heading", { name: "Play Scrabble" }).click();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Opponent").selectOption("medium");
  await look(page, "lobby");
  await button(page, "Start the game").click();

  const tiles = page.locator(".rack .tile:not(.blank)");
  await tiles.first().dragTo(page.locator("#square-0-0"));
  await says(page, "must cover the centre");
  await tiles.first().click();
  await page.locator("#square-1-1").click();
  await says(page, "along one row");
  await button(page, "Recall").click();
  await page.locator("#square-7-7").click();
  await page.keyboard.press(await tiles.first().getAttribute("aria-label"));
  await says(page, "at least two tiles");
  await page.keyboard.press("Escape");
  await button(page, "Exchange").click();
  await tiles.first().click();
  await button(page, "Swap 1").click();

  for (let turn = 0; ; turn++) {
    await says(page, /medium: .*Your turn|Game over/i);
    if (await page.getByText("Game over").isVisible()) break;
    if (turn === 3) await page.reload();
    await button(page, "Hint").click();
    await page.getByRole("heading", { name: "Hints" }).waitFor();
    const lays = (await page.locator(".tile.new").count()) > 0;
    if (lays) await says(page, "scores");
    if (turn === 7) await look(page, "game");
    await button(page, lays ? "Play" : "Pass").click();
    await page.getByRole("heading", { name: "Hints" }).waitFor({ state: "hidden" });
  }
  await says(page, "You win");
  await page.getByRole("link", { name: "Review this game" }).click();
  await page.getByRole("img", { name: "Chance that Ann wins" }).waitFor();
});

test("a round of Boggle in two browsers", async () => {
  const ann = await visit("#/boggle");
  await says(ann, "words,");
  await look(ann, "boggle");
  await ann.getByLabel("Your name").fill("ann");
  await ann.getByLabel("Seconds").fill("12");
  await button(ann, "Open a room").click();
  const bo = await visit(await ann.getByLabel("Friends can join").inputValue());
  await bo.getByLabel("Your name").fill("<b>bo</b>");
  await button(bo, "Join").click();
  await ann.getByText("<b>bo</b>").waitFor();
  await button(ann, "Start a round").click();
  await says(bo, "Find words");

  const board = (await bo.locator(".dice .tile").allTextContents()).join(" ");
  const [first, second] = JSON.parse(
    execFileSync(program, ["boggle", "solve", "--json", board], { env }),
  ).words;
  for (const [page, answer] of [
    [ann, `+${first.points}`],
    [bo, "already taken by ann"],
  ]) {
    await page.getByLabel("Type a word").fill(first.word);
    await page.keyboard.press("Enter");
    await says(page, answer);
  }
  for (const [step, [row, column]] of second.path.entries()) {
    await bo
      .locator(".dice .tile")
      .nth(4 * row + column)
      .hover();
    if (step === 0) await bo.mouse.down();
  }
  await bo.mouse.up();
  await ann.locator(".chips").getByText(second.word, { exact: true }).waitFor();
  await ann.getByText("Found 2 of").waitFor();
  await look(ann, "room");
});

test("a record is reviewed, simulated and solved", async () => {
  const record = join(home, "game.gcg");
  execFileSync(program, ["scrabble", "selfplay", "best", "equity", "--seed", "3", "--write", record], {
    env,
  });
  const page = await visit("#/analyse");
  await page.locator("#square-7-7").click();
  await page.keyboard.type("cat");
  await page.waitForURL(/7CAT5/);
  await page.getByLabel("Rack").fill("s");
  await button(page, "8H (CAT)S").waitFor();

  await page.getByLabel("GCG file").setInputFiles(record);
  await page
    .getByRole("button", { name: /^turn \d+/ })
    .first()
    .click();
  await page.getByText("points better").waitFor();
  await page.locator(".chart circle").nth(10).click();
  await page.waitForLoadState("networkidle");
  await button(page, "Simulate").click();
  await says(page, "playouts");
  await button(page, "Stop").click();
  await look(page, "analyse");
  await page.locator(".chart circle").last().click();
  await button(page, "Solve the endgame").click();
  await says(page, "proven");
  await page.reload();
  await button(page, "Solve the endgame").waitFor();
});

test("anagrams are built by hand, and words are found", async () => {
  const page = await visit("#/anagrams");
  await page.getByLabel("Letters").pressSequentially("clint eastwood");
  await says(page, /\d{3},\d{3} in all/);
  await look(page, "anagrams");
  await page.getByLabel("Letters").fill("dormitory");
  await button(page, "dirty").first().click();
  await page.getByText("Words in “moor”").waitFor();

  await page.getByRole("link", { name: "Words" }).click();
  await page.getByLabel("From these letters").fill("retina?");
  await button(page, "retains").click();
  await says(page, "RETAINS is a word, worth 7");
  await look(page, "words");
});
