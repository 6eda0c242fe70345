// Scrabble as a visitor meets it. With the seed 1, the first rack is AAIPRSU and the second ADEGLRV.

import { DESKTOP, button, shows } from "./site.js";

/** @import {Locator, Page} from "playwright-core" */

export const SEEDED = ["--seed", "1"];

/** @type {(page: Page, name: string) => Locator} */
export const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** @type {(page: Page) => Locator} */
const rack = (page) => page.getByRole("group", { name: /^Rack/ });

/** @type {(page: Page, label: string) => Locator} */
export const rackTile = (page, label) => button(rack(page), label).first();

/** The tiles on the rack, from the left. @type {(page: Page) => Promise<string>} */
export const rackOrder = async (page) => (await rack(page).getByRole("button").allTextContents()).join("");

/** The moves on the score sheet, the latest first. @type {(page: Page) => Promise<string[]>} */
export const sheet = (page) => page.locator(".scrabble-sheet td:nth-child(2)").allTextContents();

/** Agrees to the question that is open. @type {(page: Page, action: string) => Promise<void>} */
export const agree = (page, action) => button(page.getByRole("dialog"), action).click();

/** @type {(page: Page, title: RegExp) => Promise<unknown>} */
export const isTitled = (page, title) =>
  page.waitForFunction((pattern) => new RegExp(pattern).test(document.title), title.source);

/** Types a word from a square. @type {(page: Page, from: string, word: string, how?: {isDown?: boolean}) => Promise<void>} */
export async function typeWord(page, from, word, { isDown = false } = {}) {
  await square(page, from).click();
  if (isDown) await page.keyboard.press("Space");
  await page.keyboard.type(word);
}

/** @type {(page: Page, from: string, word: string, how?: {isDown?: boolean}) => Promise<void>} */
export async function playWord(page, from, word, how) {
  await typeWord(page, from, word, how);
  await page.keyboard.press("Enter");
}

/** Makes the first hint's move, after `meanwhile`. @type {(page: Page, meanwhile?: () => unknown) => Promise<void>} */
export async function playHint(page, meanwhile) {
  await button(page, "Hint").click();
  const hints = page.getByRole("heading", { name: "Hints" });
  await hints.waitFor();
  await meanwhile?.();
  if ((await page.locator(".scrabble-moves .chosen .link").textContent()) === "pass") {
    await button(page, "Pass").click();
    await agree(page, "Pass");
  } else {
    await button(page, /^(Play|Swap)/).click();
  }
  await hints.waitFor({ state: "hidden" });
}

/** Starts a game as Ann, with a value for each field that is named. @type {(page: Page, fields: Record<string, string>) => Promise<void>} */
export async function startGame(page, fields) {
  await page.getByLabel("Your name").fill("Ann");
  for (const [name, value] of Object.entries(fields)) {
    await page.getByRole("combobox", { name }).selectOption(value);
  }
  await button(page, "Start the game").click();
  await page.getByRole("grid").waitFor();
}

/** Ann, who is to move, and Bo, whom she has invited. Each has a `page` and a `network`. */
export async function twoFriends(site, { fields = {}, device = DESKTOP } = {}) {
  const ann = await site.visit("#/play", device);
  await startGame(ann.page, { Opponent: "human", ...fields });
  const link = await ann.page.getByLabel("Send this to").inputValue();
  const bo = await site.visit(link, device);
  await bo.page.getByLabel("Your name").fill("Bo");
  await button(bo.page, "Join the game").click();
  await shows(bo.page, "Waiting for Ann.");
  await shows(ann.page, /^Bo$/);
  return { ann, bo, link };
}

/** Calls the API as a program would. */
export async function call(site, path, fields) {
  const response = await fetch(`http://127.0.0.1:${site.server.port}/api/v1${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(fields),
  });
  return response.json();
}
