// Compares the CPU time of self-play in Chromium with the native program's, in alternating runs.
//
//   SITE=FOLDER TILEWORK=target/release/tilework node browser-tests/site/speed.js

import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { SITE, StaticHost, askEngine } from "../support/host.js";
import { CHROMIUM } from "../support/site.js";

const GAMES = 5000;
const PAIRS = 5;

/** Its start is counted, and so is the index that it builds. */
function nativeSeconds() {
  const command = `time "$TILEWORK" scrabble selfplay equity equity --games ${GAMES} --seed 1 --threads 1`;
  const { status, stderr } = spawnSync("bash", ["-c", `TIMEFORMAT="%U %S"; ${command}`], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ");
  return Number(user) + Number(system);
}

/** So are a new browser's Worker, its compiling and its index, in every process. @param {number} port */
async function browserSeconds(port) {
  const browser = await chromium.launch(CHROMIUM);
  const devTools = await browser.newBrowserCDPSession();
  const spent = async () =>
    (await devTools.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/?seed=1`);
  await page.getByRole("contentinfo").getByText("Ready to work offline").waitFor();
  const before = await spent();
  await askEngine(page, "site/selfplay", { first: "equity", second: "equity", games: GAMES });
  const seconds = (await spent()) - before;
  await browser.close();
  return seconds;
}

const host = new StaticHost();
await host.start(SITE);
try {
  const ratios = [];
  for (let pair = 0; pair < PAIRS; pair += 1) {
    const native = nativeSeconds();
    const inBrowser = await browserSeconds(host.port);
    console.log(`${GAMES} games: native ${native.toFixed(2)} s, Chromium ${inBrowser.toFixed(2)} s`);
    ratios.push(native / inBrowser);
  }
  const median = ratios.sort((one, other) => one - other)[Math.floor(PAIRS / 2)];
  console.log(`Chromium has ${median.toFixed(2)} of the native speed`);
} finally {
  await host.stop();
}
