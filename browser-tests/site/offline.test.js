// The static site as files: what is downloaded when, working offline, and updates.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { SITE, StaticHost } from "../support/host.js";
import { playHint, sheet, startGame } from "../support/scrabble.js";
import { CHROMIUM, DESKTOP, addList, button, drops, openSite, shows } from "../support/site.js";

const site = openSite();

const INSTALLING = { ...DESKTOP, serviceWorkers: "allow" };
const GREEDY_HAS_MOVED = /^Greedy: .* Your turn\.$/;

const isReady = (page) => page.getByRole("contentinfo").getByText("Ready to work offline").waitFor();
const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

/** Serves a copy of the site from a subfolder, until the test is over. */
async function publish(context) {
  const root = mkdtempSync(join(tmpdir(), "tilework-"));
  const folder = join(root, "my club", "words");
  cpSync(SITE, folder, { recursive: true });
  const host = new StaticHost();
  await host.start(root);
  context.after(async () => {
    await host.stop();
    rmSync(root, { recursive: true });
  });
  return { host, folder, url: `http://127.0.0.1:${host.port}/my%20club/words/` };
}

/** Turns a copy into another release, with another engine. */
function release(folder, name) {
  const old = releaseIn(folder);
  const manifest = join(folder, old, "release.json");
  const [engine] = JSON.parse(readFileSync(manifest)).downloads["engine.wasm"].path.split("/");
  const renames = { [old]: `app-${name}`, [engine]: `table-${name}` };
  for (const [from, to] of Object.entries(renames)) {
    for (const file of [manifest, join(folder, "index.html"), join(folder, "service-worker.js")]) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
    }
  }
  for (const [from, to] of Object.entries(renames)) renameSync(join(folder, from), join(folder, to));
}

/** Has the browser look for an update, and gives how the new service worker ends up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise(
      (resolve) => (registration.onupdatefound = () => resolve(registration.installing)),
    );
    await registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

test("from a subfolder, a whole game is played, and then every page works with the host gone", async (context) => {
  const { host, url } = await publish(context);
  const { page } = await site.arrive(INSTALLING);
  await page.goto(`${url}?seed=1#/play`);
  await startGame(page, { Opponent: "equity" });
  for (;;) {
    await shows(page, /Your turn|Game over/);
    if (await page.locator(".afterwards").isVisible()) break;
    await playHint(page);
  }
  const moves = await sheet(page);
  await isReady(page);
  // As another app on the same host might.
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await isReady(page);

  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.reload();
  await shows(page, "Game over");
  assert.deepEqual(await sheet(page), moves);
  await isReady(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("img", { name: /chance of winning/ }).waitFor();

  for (const [address, text] of [
    ["index.html#/anagrams?letters=dormitory", "dirty room"],
    ["#/words?letters=retina?", "retains"],
    ["#/words/quiz?words=qi", "Find 1 word."],
    ["#/boggle/solver?board=oaanetriihkriflv", /\d+ words/],
    ["#/play/puzzle", /Find the play that scores \d+/],
    ["#/words/study", "Bingos that you missed"],
  ]) {
    await page.goto(url + address);
    await shows(page, text);
  }
  await button(page, "Look through my games").click();
  await shows(page, "1 game reviewed");
});

test("Chromium finds nothing against installing it", async (context) => {
  const { url } = await publish(context);
  // It installs nothing from a private window, so this has a profile.
  const browser = await chromium.launchPersistentContext("", CHROMIUM);
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await isReady(page);
    const devTools = await browser.newCDPSession(page);
    assert.equal((await devTools.send("Page.getAppManifest")).manifest.startUrl, url);
    assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  } finally {
    await browser.close();
  }
});

test("the first anagram needs under 3 MB, and is ranked again once the rest has come", async (context) => {
  const { page, network } = await site.arrive();
  const modelIsAskedFor = network.hold(/english\.model/);
  await page.goto(`${network.url}#/anagrams?letters=dormitory`);
  await button(page.getByRole("listitem"), "dirty").first().waitFor();
  await shows(page, "A first ranking.");
  const letModelThrough = await modelIsAskedFor;

  const paths = new Set(network.requests.map((line) => line.replace(/^GET \/$/, "GET /index.html").slice(4)));
  const before = [...paths].filter((path) => !path.includes("english.model"));
  const bytes = before.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
  context.diagnostic(`${bytes} bytes in ${before.length} files`);
  assert.ok(bytes <= 3_000_000, `${bytes} bytes`);

  letModelThrough();
  await drops(page, "A first ranking.");
  const asked = await fetch(
    `http://127.0.0.1:${site.server.port}/api/v1/anagram/best?letters=dormitory&limit=30`,
  );
  const native = (await asked.json()).solutions.map(({ words }) => `${words.join(" ")} `);
  assert.deepEqual(await page.getByRole("listitem").allTextContents(), native);
});

test("a download that breaks off is said to, and goes on when the line is back", async () => {
  const { page, network } = await site.arrive(INSTALLING);
  const tableIsAskedFor = network.hold(/scrabble\.image/);
  await page.goto(`${network.url}#/play/puzzle`);
  await tableIsAskedFor;
  await page.getByText(/^Downloading… \d+%/).waitFor();
  network.drop();
  await shows(page, "A part of this site cannot be downloaded");
  await page.getByText("Not ready offline").waitFor();
  network.loseReply(/scrabble\.image/);
  network.restore();
  await shows(page, "Find the play that scores");
  await isReady(page);
});

test("an update keeps games and lists, leaves an open tab working, and is not taken by halves", async (context) => {
  const { folder, url, host } = await publish(context);
  const { page } = await site.arrive(INSTALLING);
  await page.goto(`${url}?seed=1#/data`);
  await addList(page, { name: "few", words: ["pair", "drag", "up"], alphabet: "english" });
  await page.getByRole("link", { name: "Scrabble" }).click();
  await startGame(page, { Opponent: "best", "Word list": "few" });
  await playHint(page);
  await shows(page, GREEDY_HAS_MOVED);
  await isReady(page);
  const loaded = () => page.evaluate(() => document.querySelector("script").src);

  const first = releaseIn(folder);
  release(folder, "111111111111");
  const last = join(folder, "app-111111111111/site/main.js");
  renameSync(last, `${last}.uploading`);
  assert.equal(await lookForUpdate(page), "redundant");
  await page.reload();
  await shows(page, GREEDY_HAS_MOVED);
  assert.match(await loaded(), new RegExp(first));

  renameSync(`${last}.uploading`, last);
  release(folder, "222222222222");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText("A new version is ready.").waitFor();
  await host.stop();
  const oldWorker = new URL("worker/engine.js", await loaded()).href;
  assert.ok(await page.evaluate(async (url) => (await fetch(url, { cache: "no-store" })).ok, oldWorker));
  await playHint(page);
  await shows(page, GREEDY_HAS_MOVED);
  const moves = await sheet(page);

  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await shows(page, GREEDY_HAS_MOVED);
  assert.match(await loaded(), /app-222222222222/);
  assert.deepEqual(await sheet(page), moves);
  await page.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise((resolve) => setTimeout(resolve, 50));
  });
});
