// The solver, and rounds for one player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GERMAN, die, enter, faces, wordField, wordsOn } from "./support/boggle.js";
import { SITE } from "./support/host.js";
import { inspect } from "./support/inspect.js";
import {
  ON_SERVER,
  PHONE,
  PHONE_SIDEWAYS,
  announces,
  button,
  drops,
  hasFocus,
  openSite,
  shows,
} from "./support/site.js";
import { finger } from "./support/touch.js";

const site = openSite({ prepare: (server) => server.install("de", GERMAN, "german") });

/** Starts a round that is long enough for any test. */
async function startRound(device) {
  const visitor = await site.visit("#/boggle/solo?seed=7&seconds=3600", device);
  await button(visitor.page, "Start").click();
  return { ...visitor, words: await wordsOn(visitor.page, site.server) };
}

test("the solver keeps its board, its options and the picked word through a reload and Back", async () => {
  const { page } = await site.visit("#/boggle/solver");
  await page.getByLabel("Letters, row by row").fill("oaan\netri\nihkr\niflv");
  await page.getByLabel("Shortest word").fill("4");
  await button(page, "earth").click();
  assert.ok(await hasFocus(button(page, "earth")));
  await page.reload();
  await page.getByRole("link", { name: "Daily" }).click();
  await button(page, "Start").waitFor();
  await page.goBack();
  const { words, points } = JSON.parse(
    site.server.run("boggle", "solve", "oaanetriihkriflv", "--min-len", "4", "--json"),
  );
  await shows(page, `${words.length} words, ${points} points`);
  assert.deepEqual((await page.locator(".die.lit").allTextContents()).sort(), [..."AEHRT"]);
  await inspect(page, "boggle-solver");

  await page.getByLabel("Letters, row by row").fill("oaane");
  await page.getByRole("main").getByRole("status").waitFor();
  assert.equal(await button(page, "earth").count(), 0);
  assert.equal(await page.getByRole("cell").count(), 0);
});

test("the solver counts a long result, and shows the rest", async () => {
  const { page } = await site.visit("#/boggle?board=perslatgsineters");
  const total = (await wordsOn(page, site.server)).length;
  await shows(page, `The first 60 of ${total.toLocaleString("en")}`);
  while (await button(page, "Show more").isVisible()) await button(page, "Show more").click();
  assert.equal(await page.locator(".board-words button").count(), total);
});

test("a German list gets German letters, in the solver and in a round", async () => {
  const { page } = await site.visit("#/boggle/solver");
  const isGerman = (letters) => letters.every((letter) => GERMAN.join("").includes(letter.toLowerCase()));
  await page.getByLabel("Word list").selectOption("de");
  await button(page, "Roll a board").click();
  assert.ok(isGerman(await faces(page)));
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByLabel("Dice").selectOption("big");
  await button(page, "Play alone").click();
  const letters = await faces(page);
  assert.equal(letters.length, 25);
  assert.ok(isGerman(letters));
});

test("a bad number of seconds gets a sentence, and starts nothing", async () => {
  const { page } = await site.visit("#/boggle");
  await page.getByLabel("Word list").waitFor();
  await inspect(page, "boggle-lobby");
  await page.getByLabel("Seconds").fill("1.5");
  await shows(page, "Seconds must be a whole number from 1 to 3600.");
  assert.ok(await button(page, "Play alone").isDisabled());
  if (!SITE) assert.ok(await button(page, "Open a room").isDisabled());
});

test("a word traced after a stray tap is the traced word, and taps alone spell one too", async () => {
  const { page, words } = await startRound(PHONE);
  const touch = await finger(page);
  const [traced, tapped] = words.filter(({ path }) => path.length >= 4);
  const [row, column] = traced.path[0];
  const neighbours = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [row + down, column + across]));
  const stray = neighbours.find(
    (cell) => cell.every((at) => at >= 0 && at < 4) && !traced.path.some((step) => `${step}` === `${cell}`),
  );

  await touch.tap(die(page, stray));
  await page.locator(".die.lit").waitFor();
  await touch.drag(...traced.path.map((cell) => die(page, cell)));
  await shows(page, `${traced.word} +${traced.points}`);
  await announces(page, `${traced.word}: +${traced.points}`);
  assert.equal(await page.evaluate(() => scrollY), 0);

  for (const cell of tapped.path) await touch.tap(die(page, cell));
  await page.locator(".caption").getByText(tapped.word).waitFor();
  await inspect(page, "boggle-round");
  await button(page, "Enter").tap();
  await shows(page, `${tapped.word} +${tapped.points}`);
});

test("a quick swipe catches the dice that it passes, and going back takes one off", async () => {
  const { page } = await startRound();
  const letters = (await faces(page)).map((face) => face.toLowerCase());
  await die(page, [0, 0]).hover();
  await page.mouse.down();
  await die(page, [3, 3]).hover();
  assert.equal(await wordField(page).inputValue(), letters[0] + letters[5] + letters[10] + letters[15]);
  await die(page, [2, 2]).hover();
  assert.equal(await wordField(page).inputValue(), letters[0] + letters[5] + letters[10]);
  await page.mouse.up();
  assert.ok(await hasFocus(wordField(page)));
});

test("the clock, the dice and the field are all in view on a phone, upright and sideways", async () => {
  for (const device of [PHONE, PHONE_SIDEWAYS]) {
    const { page } = await startRound(device);
    for (const part of [page.getByRole("timer"), page.getByRole("table"), wordField(page)]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= device.viewport.height);
    }
  }
});

test(
  "words entered while the connection is down count when it returns, and outlast a reload",
  ON_SERVER,
  async () => {
    const { page, network, words } = await startRound();
    await enter(page, words[0].word);
    await shows(page, "1 word");
    assert.ok(await hasFocus(wordField(page)));
    network.drop();
    await enter(page, words[1].word);
    await enter(page, words[0].word);
    await shows(page, "Reconnecting");
    network.restore();
    await shows(page, "already taken by you");
    await drops(page, "Reconnecting");
    await page.reload();
    await shows(page, "2 words");
  },
);

test("the daily board comes from the date, ends after three minutes, and is played once", async () => {
  async function openOn(time) {
    const { page } = await site.visit("#/", { ...PHONE, timezoneId: "Pacific/Auckland" });
    await page.clock.setFixedTime(time);
    await page.getByRole("link", { name: "Daily Boggle" }).tap();
    return page;
  }
  const ann = await openOn("2031-03-04T00:10:00+13:00");
  await shows(ann, "Today’s board, 4 March 2031");
  await inspect(ann, "boggle-daily");
  const bo = await openOn("2031-03-04T23:50:00+13:00");
  const cy = await openOn("2031-03-05T00:10:00+13:00");
  for (const page of [ann, bo, cy]) await button(page, "Start").tap();
  assert.deepEqual(await faces(ann), await faces(bo));
  assert.notDeepEqual(await faces(ann), await faces(cy));

  const words = await wordsOn(ann, site.server);
  await enter(ann, words[0].word);
  await shows(ann, "1 word");
  await ann.clock.setFixedTime("2031-03-04T00:13:00+13:00");
  await announces(ann, `Time is up. You found 1 of ${words.length} words`);
  await ann.getByRole("link", { name: "Boggle" }).tap();
  await ann.getByRole("link", { name: "Daily" }).tap();
  await shows(ann, `Found 1 of ${words.length} words`);
  await ann.locator(".board-words button").first().tap();
  await inspect(ann, "boggle-results");
});

test("a round can be ended early, and Back from the next returns to its results", async () => {
  const { page } = await startRound();
  const first = await faces(page);
  await button(page, "End").click();
  await button(page, "End it").click();
  await button(page, "New board").click();
  await page.getByRole("timer").waitFor();
  assert.notDeepEqual(await faces(page), first);
  await page.goBack();
  await shows(page, "Missed");
  assert.deepEqual(await faces(page), first);
});

test("a missed word that is picked shows its definition", async () => {
  const { page } = await startRound(PHONE);
  await button(page, "End").tap();
  await button(page, "End it").tap();
  await shows(page, "Missed");
  const missed = await page.locator(".board-words button").allTextContents();
  const { words } = JSON.parse(site.server.run("words", "check", "--json", ...missed));
  const { word, definition } = words.find((entry) => entry.definition);
  await button(page, word).tap();
  await shows(page, `${word}: ${definition}`);
  await announces(page, `${word}: ${definition}`);
  await inspect(page, "boggle-definition");
});
