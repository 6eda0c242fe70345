import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "./support/inspect.js";
import { ON_SERVER, PHONE, announces, button, drops, hasFocus, openSite, shows } from "./support/site.js";

const SMALL = ["at", "ta", "he", "qi", "za", "ox", "cat"];

/** Ann could have played NASTIER. */
const RECORD = "#player1 Ann Ann\n#player2 Bo Bo\n>Ann: AEINRST 8G AT +4 4\n>Bo: CHVVWWE 9H HE +14 14\n";

const site = openSite({ prepare: (server) => server.install("small", SMALL, "english") });

const wordField = (page) => page.getByRole("textbox", { name: "Word", exact: true });
const link = (page, name) => page.getByRole("link", { name });
const asks = (page, letters) => page.locator(".alphagram", { hasText: new RegExp(`^${letters}$`) }).waitFor();

async function answer(page, text) {
  await wordField(page).fill(text);
  await page.keyboard.press("Enter");
}

/** Answers a question, and goes on to the next. */
async function finish(page, letters, text) {
  await asks(page, letters);
  await answer(page, text);
  await shows(page, "It will come back");
  await page.keyboard.press("Enter");
}

test("a search becomes a quiz, which marks guesses, shows hooks and outlasts a reload", async () => {
  const { page } = await site.visit("#/words?letters=aeinrst&all_letters=true");
  await link(page, "Quiz me").click();
  await asks(page, "AEINRST");
  assert.ok(await hasFocus(wordField(page)));
  await announces(page, /^A E I N R S T: \d+ words\.$/);
  await answer(page, "Retains nastier");
  await shows(page, /^2 of \d+ found\.$/);
  await answer(page, "retain");
  await announces(page, "retain has other letters.");
  await answer(page, "stanier");
  await shows(page, "stanier is not a word.");
  await page.reload();
  await shows(page, "NASTIER");
  assert.equal(await page.getByText("STAINER").count(), 0);
  await button(page, "Show the answers").click();
  await shows(page, "STAINER back hooks: s missed");
  assert.ok(await hasFocus(wordField(page)));
  await page.reload();
  await shows(page, "Missed.");
  await shows(page, "0 of 1 right");
  await inspect(page, "quiz-answers");
});

test("the likeliest come first and a miss comes back, in the same order as in the terminal", async () => {
  const { page } = await site.visit("#/words/study?list=small", PHONE);
  await inspect(page, "study");
  await link(page, "Two letters").tap();
  await asks(page, "AT");
  await inspect(page, "quiz");
  const sitting = [
    ["AT", "?"],
    ["EH", "he"],
    ["AZ", "za"],
    ["IQ", "qi"],
    ["AT", "at ta"],
    ["OX", "ox"],
  ];
  for (const [letters, text] of sitting) await finish(page, letters, text);
  await shows(page, "Nothing is left to ask. Come back within a day.");
  await shows(page, "5 of 6 right");

  const typed = sitting.map(([, text]) => `${text}\n`).join("");
  const screen = site.server.type(typed, "words", "quiz", "--words", "small", "--length", "2");
  assert.deepEqual(
    screen.match(/^\w+(?= {2}\d)/gm),
    sitting.map(([letters]) => letters),
  );
});

test("stored progress of version 1 is reviewed, and belongs to its list", async () => {
  const { page } = await site.visit("#/words");
  const sample = readFileSync("crates/tilework/tests/samples/quiz-v1.json", "utf8");
  await page.evaluate((text) => localStorage.setItem("quiz cards built-in", text), sample);
  await page.clock.setFixedTime(1_800_000_000_000);
  await link(page, "Study").click();
  await page.getByLabel("Word list").selectOption("small");
  await drops(page, "Review");
  await page.getByLabel("Word list").selectOption("");
  await link(page, "Review 2 alphagrams").click();
  await finish(page, "IQ", "qi");
  await asks(page, "AZ");
  await answer(page, "za");
  await shows(page, "Right. It will come back in 7 days.");
  await page.goBack();
  await shows(page, "3 alphagrams studied, and none due.");
});

test("an answer given while the connection is down counts when it returns", ON_SERVER, async () => {
  const { page, network } = await site.visit("#/words/quiz?words=qi");
  await asks(page, "IQ");
  network.drop();
  await answer(page, "qi");
  await shows(page, "The server cannot be reached.");
  network.restore();
  await shows(page, "1 of 1 right");
  await drops(page, "cannot be reached");
});

test("a deck is cut to its likeliest, and downloaded for Anki and Zyzzyva", async () => {
  const { page } = await site.visit("#/words/quiz?length=2&list=small");
  await page.getByLabel("Only the likeliest").fill("none");
  await shows(page, "must be a whole number");
  await page.getByLabel("Only the likeliest").fill("2");
  await shows(page, "2 alphagrams: 0 due, 2 new");
  async function downloaded(name) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await download.path(), "utf8");
  }
  assert.equal(await downloaded("Zyzzyva"), "AT\nTA\nHE\n");
  assert.match(await downloaded("Anki"), /\nAT\t<p>c <b>AT<\/b>/);
});

test("the bingos missed in some records become a quiz, and a bad file is named", async () => {
  const { page } = await site.visit("#/words/study");
  await page.getByLabel("GCG files").setInputFiles([
    { name: "good.gcg", mimeType: "text/plain", buffer: Buffer.from(RECORD) },
    { name: "empty.gcg", mimeType: "text/plain", buffer: Buffer.from("") },
  ]);
  await announces(page, "1 game reviewed.");
  await shows(page, "empty.gcg: ");
  await inspect(page, "study-missed");
  await link(page, /^Ann: \d+ words to learn$/).click();
  await asks(page, "AEINRST");
});

test("the bingos missed in this browser's finished games become a quiz", ON_SERVER, async () => {
  const { page, network } = await site.visit("#/words/study");
  const api = async (path, data) =>
    (
      await page.request.fetch(`${network.url}api/v1/scrabble/${path}`, data && { method: "POST", data })
    ).json();
  async function deal(list) {
    const { seats } = await api("games", { players: [{ kind: "human" }, { kind: "human" }], list });
    return seats[0].token;
  }
  await button(page, "Look through my games").click();
  await shows(page, "You have finished no game here yet.");

  // The server's seed gives the same rack twice, and a list is made in which that is a word.
  const { position } = await api(`seats/${await deal()}`);
  const bingo = position.rack.join("").replaceAll("?", "E");
  site.server.install("dealt", [bingo.toLowerCase(), "at"], "english");
  const token = await deal("dealt");
  await api(`seats/${token}/moves`, { notation: "-" });
  await api(`seats/${token}/resign`, {});
  await page.evaluate((token) => localStorage.setItem("games", JSON.stringify([{ token }])), token);
  await page.reload();
  await page.getByLabel("Word list").selectOption("dealt");
  await button(page, "Look through my games").click();
  await link(page, "You: 1 word to learn").click();
  await asks(page, [...bingo].sort().join(""));
});
