// What the static site keeps: word lists and games, in two tabs, in storage that fails, and in a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "../support/inspect.js";
import { SEEDED, agree, playWord, sheet, startGame, typeWord } from "../support/scrabble.js";
import { PHONE, addList, button, drops, file, openSite, shows } from "../support/site.js";

const site = openSite({ options: SEEDED });

const SAMPLE = readFileSync(new URL("samples/export-v1.json", import.meta.url), "utf8");
const PETS = { name: "pets", words: ["cat", "dog", "act", "pair"], alphabet: "english" };
const GREEDY_HAS_MOVED = /^Greedy: .* Your turn\.$/;

const open = (page, name) => page.getByRole("link", { name, exact: true }).last().click();
const choose = (page, name, content) =>
  page.getByLabel("File", { exact: true }).setInputFiles(file(name, content));
const importText = (page, text) =>
  page.getByLabel("Import an export").setInputFiles(file("export.json", text));

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a list is read from a file, outlasts a reload, is never sent, and can be saved and removed", async () => {
  const { page, network } = await site.visit("#/data", PHONE);
  const text = "word,meaning\nzorbit,a small orbit\ncat,a pet\nc4t,a slip\ndog,another\n";
  await choose(page, "Club words.csv", text);
  await page.getByLabel("Column").fill("word");
  await button(page, "Add the list").tap();
  await shows(page, "Added Club-words, with 3 words.");
  await shows(page, "Skipped 1 entry (first at line 4");
  await inspect(page, "data");
  await button(page, "Add the list").tap();
  await shows(page, "There is a list called Club-words already");

  await page.reload();
  await open(page, "Words");
  await page.getByLabel("Word list").selectOption("Club-words");
  await page.getByLabel("One word, or several").fill("zorbit");
  await shows(page, "a small orbit");
  assert.deepEqual(
    network.requests.filter((line) => !/^GET \/(\?seed=1|(app|table)-[^?]*|[\w.]*)$/.test(line)),
    [],
  );

  await open(page, "Your data");
  assert.equal(await saved(page, "Download Club-words"), text);
  await button(page, "Remove Club-words").tap();
  await agree(page, "Remove");
  await drops(page, "Your word lists");
});

test("a file or a name that will not do is refused, with its cause", async () => {
  const { page } = await site.visit("#/data");
  for (const [name, content, cause] of [
    ["empty.txt", "", /no .*word/i],
    ["book.xlsx", "PK\x03\x04", "This is an archive or a workbook"],
    ["built-in.txt", "cat", "other than built-in"],
  ]) {
    await choose(page, name, content);
    await button(page, "Add the list").click();
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
  }
  await drops(page, "Your word lists");
});

test("an export brings everything to another browser, and importing it twice adds nothing", async () => {
  const { page } = await site.visit("#/data");
  await importText(page, SAMPLE);
  await shows(
    page,
    "Imported 1 word list, 1 game, 1 analysed game, 1 quiz record, 1 Boggle round, 1 puzzle.",
  );
  const exported = await saved(page, "Export everything");
  assert.deepEqual(JSON.parse(exported), JSON.parse(SAMPLE));
  await importText(page, exported);
  await shows(page, "Nothing new was imported.");
  await drops(page, /^Of /);

  await open(page, "Scrabble");
  await page.getByRole("link", { name: /^Greedy/ }).click();
  await shows(page, GREEDY_HAS_MOVED);
  assert.equal((await sheet(page)).at(-1), "8G PAIR");
  await button(page, "Pass").click();
  await agree(page, "Pass");
  await page.locator(".scrabble-sheet tbody tr").nth(3).waitFor();

  // The game has gone on here, so the older one must not replace it.
  await open(page, "Your data");
  await importText(page, exported);
  await shows(page, "Imported 1 game.");
  assert.equal(JSON.parse(await saved(page, "Export everything")).games.length, 2);
});

test("an export that is damaged, newer or at odds with what is here says so", async () => {
  const { page } = await site.visit("#/data");
  await importText(page, SAMPLE.slice(0, 200));
  await shows(page, "That file is not an export from this site, or is cut short.");
  const sample = JSON.parse(SAMPLE);
  await importText(page, JSON.stringify({ ...sample, tilework_backup: 2 }));
  await shows(page, "A newer release exported that file");

  await addList(page, { ...PETS, words: ["other"] });
  await importText(
    page,
    JSON.stringify({
      ...sample,
      rounds: [null],
      games: [...sample.games, { ...sample.games[0], version: 2 }],
    }),
  );
  await shows(page, "Imported 1 game, 1 analysed game, 1 quiz record, 1 puzzle.");
  await shows(page, "Of word list 1: There is a list called pets already");
  await shows(page, "Of game 2: A newer release saved this game");
  await shows(page, "Of Boggle round 1: It is damaged.");

  await button(page, "Remove pets").click();
  await agree(page, "Remove");
  await drops(page, "Your word lists");
  await open(page, "Scrabble");
  await shows(page, "No word list of that name is in this browser");
});

test("the database of version 1 is read", async () => {
  const { page, network } = await site.arrive();
  const { games, lists } = JSON.parse(SAMPLE);
  await page.goto(`${network.url}icon.png`);
  await page.evaluate(
    async ([game, { name, fileName, reading, base64 }]) => {
      const opening = indexedDB.open("tilework", 1);
      opening.onupgradeneeded = () => {
        const table = (name) => opening.result.createObjectStore(name);
        table("games").put(game, game.token);
        table("lists").put(
          { version: 1, name, id: "1", fileName, reading, words: 4, alphabet: "english" },
          name,
        );
        table("files").put(new TextEncoder().encode(atob(base64)).buffer, "1");
        table("images").put({ engine: "an earlier one", bytes: new ArrayBuffer(8) }, "1");
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [games[0], lists[0]],
  );
  await page.goto(`${network.url}#/play`);
  await page.getByRole("link", { name: /^Greedy/ }).click();
  await shows(page, GREEDY_HAS_MOVED);
});

test("two tabs show one game, and of two moves at once only one is made", async () => {
  const { page } = await site.visit("#/play");
  await startGame(page, { Opponent: "best" });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await typeWord(other, "H8", "up");
  await shows(other, "8H UP scores 8.");

  const token = page.url().split("/").at(-1);
  const move = (tab, notation) =>
    tab.evaluate(
      async (turn) => {
        const { post } = await import(
          new URL("../shared/transport.js", document.querySelector("script").src)
        );
        const moving = [turn, { ...turn, notation: "-" }].map((one) =>
          post("/scrabble/seats/{token}/moves", one),
        );
        return (await Promise.allSettled(moving)).map(({ reason }) => reason?.code ?? "made");
      },
      { token, notation, after: 0 },
    );
  const results = await Promise.all([move(page, "8G PAIR"), move(other, "8H UP")]);
  assert.deepEqual(results.flat().sort(), ["conflict", "conflict", "conflict", "made"]);
  for (const tab of [page, other]) await shows(tab, GREEDY_HAS_MOVED);
  assert.equal((await sheet(page)).length, 2);
  assert.deepEqual(await sheet(other), await sheet(page));
});

test("with storage full, a move and a list are refused, and work once there is room", async () => {
  const { page, network } = await site.arrive();
  const devTools = await page.context().newCDPSession(page);
  const origin = new URL(network.url).origin;
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await page.goto(`${network.url}?seed=1#/play`);
  await startGame(page, { Opponent: "best" });
  const game = page.url();

  await page.evaluate(async () => {
    const { commit } = await import(new URL("kept/database.js", document.querySelector("script").src));
    let count = 0;
    for (const size of [20_000, 500]) {
      const noise = () => ({
        table: "images",
        key: `noise ${count++}`,
        value: crypto.getRandomValues(new Uint8Array(size)),
      });
      while (await commit([noise()]).catch(() => false));
    }
  });
  await playWord(page, "G8", "pair");
  await shows(page, "This browser’s storage is full, so nothing was changed");
  assert.deepEqual(await sheet(page), []);
  await open(page, "Your data");
  await choose(page, "pets.txt", "cat\ndog");
  await button(page, "Add the list").click();
  await shows(page, "This browser’s storage is full");
  assert.equal(JSON.parse(await saved(page, "Export everything")).games.length, 1);

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.goto(game);
  await playWord(page, "G8", "pair");
  await shows(page, GREEDY_HAS_MOVED);
});

test("with the smaller storage full, every page says so, and no game is lost from the list", async () => {
  const { page } = await site.visit("#/play");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await startGame(page, { Opponent: "best" });
  await page.getByRole("alert").filter({ hasText: "storage is full or refused" }).waitFor();
  await page.reload();
  await open(page, "Scrabble");
  await page.getByRole("link", { name: /^Greedy/ }).waitFor();
});

test("with storage refused, a game is played under a warning, and can be exported", async () => {
  const { page, network } = await site.arrive(PHONE);
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${network.url}?seed=1#/data`);
  await page.getByRole("alert").filter({ hasText: "This browser refuses storage" }).waitFor();
  await addList(page, PETS);
  await open(page, "Scrabble");
  await startGame(page, { Opponent: "best", "Word list": "pets" });
  await playWord(page, "G8", "pair");
  await shows(page, GREEDY_HAS_MOVED);
  await inspect(page, "storage-refused");
  await open(page, "Export your data");
  const { games, lists } = JSON.parse(await saved(page, "Export everything"));
  assert.deepEqual([games.length, lists.length], [1, 1]);
});
