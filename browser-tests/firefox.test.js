// The main path of every page in Firefox, driven through WebDriver BiDi. FIREFOX says where it is.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { SITE, StaticHost } from "./support/host.js";
import { Network } from "./support/network.js";
import { Server } from "./support/server.js";
import { ON_SERVER } from "./support/site.js";

/** Firefox logs each of the static site's downloads that is cut short by leaving the page. */
const CUT_SHORT = /^Failed to load ‘\S+\.bin’|^Failed to read data from the ReadableStream/;

const server = new Server();
const host = new StaticHost();
/** @type {string[]} */
const errors = [];
/** @type {Network} */
let network;
/** @type {import("puppeteer-core").Browser} */
let browser;
/** @type {import("puppeteer-core").Page} */
let page;

before(async () => {
  await server.start(["--seed", "5"]);
  if (SITE) await host.start(SITE);
  network = await new Network(SITE ? host.port : server.port).open();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  page = await browser.newPage();
  page.on("pageerror", (error) => CUT_SHORT.test(error.message) || errors.push(error.message));
});

afterEach(() => assert.deepEqual(errors.splice(0), []));

after(async () => {
  await browser?.close();
  network?.close();
  await server.stop();
  await host.stop();
});

/** @param {string} address */
async function open(address) {
  await page.goto("about:blank");
  await page.goto(network.url + (SITE ? "?seed=5" : "") + address);
}

/** @type {(text: string, isWanted?: boolean) => Promise<unknown>} */
const shows = (text, isWanted = true) =>
  page.waitForFunction(
    (text, isWanted) => document.querySelector("main").textContent.includes(text) === isWanted,
    {},
    text,
    isWanted,
  );

/** @param {string} name */
const press = (name) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}"][not(@aria-disabled)])`).click();

/** @type {(label: string, text: string) => Promise<void>} */
async function type(label, text) {
  const field = await page.waitForSelector(`::-p-xpath(//label[span="${label}"]/*[2])`);
  await field.type(text);
}

/** @type {(selector: string) => Promise<{x: number, y: number}[]>} */
async function centres(selector) {
  await page.waitForSelector(selector);
  return page.$$eval(selector, (elements) =>
    elements
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  );
}

test("every page opens, and fits a phone", async () => {
  await open("#/");
  await page.setViewport({ width: 360, height: 700 });
  const addresses = await page.$$eval("main a", (links) => links.map((link) => link.hash));
  assert.ok(addresses.length >= 5);
  for (const address of addresses) {
    await open(address);
    await page.waitForSelector("main button, main input");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), address);
  }
  await page.setViewport({ width: 1280, height: 800 });
});

test("an anagram is built, and outlasts a reload and Back", async () => {
  await open("#/anagrams");
  await type("Letters", "dormitory");
  await press("dirty");
  await shows("Words in “moor”");
  await page.reload();
  await shows("Words in “moor”");
  await page.evaluate(() => history.back());
  await shows("Words in “dimoorrty”");
});

test("words are found and checked", async () => {
  await open("#/words");
  await type("From these letters", "qui?");
  await press("quiz 12");
  await shows("with a blank as Z");
  await type("One word, or several", "cat dgo");
  await shows("1 of the 2 is not a word.");
});

test(
  "words are traced in a room by mouse and by finger, across a dropped connection",
  ON_SERVER,
  async () => {
    await open("#/boggle");
    await press("Open a room");
    await press("Start a round");
    const dice = await centres(".die");
    const faces = await page.$$eval(".die", (elements) => elements.map((die) => die.textContent));
    const [first, second] = JSON.parse(server.run("boggle", "solve", "--json", faces.join(" "))).words;
    const way = ({ path }) => path.map(([row, column]) => dice[4 * row + column]);

    await page.mouse.move(way(first)[0].x, way(first)[0].y);
    await page.mouse.down();
    for (const { x, y } of way(first)) await page.mouse.move(x, y);
    await page.mouse.up();
    await shows(`${first.word} +${first.points}`);

    network.drop();
    await shows("Reconnecting");
    const touch = await page.touchscreen.touchStart(way(second)[0].x, way(second)[0].y);
    for (const { x, y } of way(second).slice(1)) await touch.move(x, y);
    await touch.end();
    network.restore();
    await shows(`${second.word} +${second.points}`);
    await shows("Reconnecting", false);
  },
);

test("a quiz is answered, and its progress outlasts a reload", async () => {
  await open("#/words/quiz?words=qi");
  await shows("Find 1 word.");
  await type("Word", "qi\n");
  await shows("Right.");
  await page.reload();
  await shows("1 resting");
});

test("Scrabble is played by key and by dragging, across a dropped connection", async () => {
  await open("#/play");
  await press("Start the game");
  await shows("Your turn");
  const [tile] = await centres(".scrabble-rack button");
  const [star] = await centres(".square.centre");
  await page.mouse.move(tile.x, tile.y);
  await page.mouse.down();
  await page.mouse.move(star.x, star.y, { steps: 3 });
  await page.mouse.up();
  await page.waitForSelector(".square.centre .laid");
  await page.keyboard.press("Escape");

  await press("Hint");
  const hint = await page.waitForSelector(".scrabble-moves .chosen .link");
  const [, word] = (await hint.evaluate((link) => link.textContent)).split(" ");
  await page.keyboard.press("Escape");
  await page.keyboard.type(word.toLowerCase());
  await shows(`8H ${word} scores`);
  network.drop();
  if (!SITE) await shows("Reconnecting");
  await page.keyboard.press("Enter");
  network.restore();
  await shows("Easy: ");
  await shows("Reconnecting", false);
});

test("the static site reloads offline, and analyses", { skip: !SITE }, async () => {
  await open("#/analyse");
  await page.waitForSelector("footer ::-p-text(Ready to work offline)");
  network.drop();
  await open(`#/analyse?cgp=${encodeURIComponent(`${"15/".repeat(14)}15 AEINRST/ 0/0 0`)}`);
  await press("Analyse");
  await page.waitForSelector(".analysis tbody tr");
  await press("Stop");
  await shows("Stopped.");
  network.restore();
});
