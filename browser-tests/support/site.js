// A server and a Chromium for one file of tests. A test fails if any of its pages logs an error.
// If SITE names a folder from `scripts/build-site`, the pages come from there, and have no server.
//
//   const site = openSite();
//   test("...", async () => {
//     const { page, network } = await site.visit("#/words", PHONE);
//   });

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { SITE, StaticHost } from "./host.js";
import { Network } from "./network.js";
import { Server } from "./server.js";

/** @import {Browser, BrowserContextOptions, Locator, Page} from "playwright-core" */

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 700, height: 360 } };

/** Options for a test of games between people, or of a line to a server that fails. */
export const ON_SERVER = { skip: Boolean(SITE) && "it needs a server" };

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** The browser logs each failed request, though a refusal or a dropped line is no fault of the page. */
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/;

/**
 * @param {object} setup
 * @param {string[]} [setup.options] For `serve`.
 * @param {(server: Server) => void} [setup.prepare] Runs before the server starts, as to install a word list.
 */
export function openSite({ options = ["--seed", "5"], prepare } = {}) {
  const server = new Server();
  const host = new StaticHost();
  const seed = options.includes("--seed") ? `?seed=${options[options.indexOf("--seed") + 1]}` : "";
  /** @type {Browser} */
  let browser;
  /** @type {{page: Page, network: Network}[]} */
  const visitors = [];
  /** @type {string[]} */
  const errors = [];
  let listStorage;

  before(async () => {
    prepare?.(server);
    await server.start(options);
    if (SITE) await host.start(SITE);
    browser = await chromium.launch(CHROMIUM);
  });

  afterEach(async () => {
    for (const { page, network } of visitors.splice(0)) {
      await page.context().close();
      network.close();
    }
    assert.deepEqual(errors.splice(0), []);
  });

  after(async () => {
    await browser?.close();
    await server.stop();
    await host.stop();
  });

  /** What a browser stores once the server's lists have been added to the static site. */
  async function storedLists() {
    if (listStorage) return listStorage;
    const { page, network } = await arrive();
    await page.goto(`${network.url}#/data`);
    for (const list of server.lists) await addList(page, list);
    [listStorage] = (await page.context().storageState({ indexedDB: true })).origins;
    return listStorage;
  }

  /**
   * A new visitor with an empty tab, and with storage and a network of their own.
   * @type {(device?: BrowserContextOptions, how?: {hasLists?: boolean}) => Promise<{page: Page, network: Network}>}
   */
  async function arrive(device = DESKTOP, { hasLists = false } = {}) {
    const network = await new Network(SITE ? host.port : server.port).open();
    const origins = hasLists ? [{ ...(await storedLists()), origin: new URL(network.url).origin }] : [];
    // Storing the whole site for each visitor would double the time that the tests take.
    const context = await browser.newContext({
      serviceWorkers: "block",
      storageState: { cookies: [], origins },
      ...device,
    });
    const page = await context.newPage();
    visitors.push({ page, network });
    context.on("weberror", (fault) => errors.push(fault.error().stack));
    context.on("console", (message) => {
      if (message.type() === "error" && !NETWORK_NOISE.test(message.text())) errors.push(message.text());
    });
    return { page, network };
  }

  /**
   * A new visitor, at an address. Of a whole link, only the fragment is used.
   * @type {(address: string, device?: BrowserContextOptions) => Promise<{page: Page, network: Network}>}
   */
  async function visit(address, device) {
    const { page, network } = await arrive(device, { hasLists: Boolean(SITE) && server.lists.length > 0 });
    await page.goto(network.url + (SITE ? seed : "") + new URL(address, network.url).hash);
    return { page, network };
  }

  return { server, arrive, visit };
}

/** A file to choose. @type {(name: string, content: string | Buffer) => {name: string, mimeType: string, buffer: Buffer}} */
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** On the static site's page of data. @type {(page: Page, list: Server["lists"][number]) => Promise<void>} */
export async function addList(page, { name, words, alphabet }) {
  await page.getByLabel("File", { exact: true }).setInputFiles(file(`${name}.txt`, words.join("\n")));
  await page.getByLabel("Language").selectOption(alphabet === "english" ? "" : alphabet);
  await button(page, "Add the list").click();
  await shows(page, `Added ${name},`);
}

/** @type {(within: Page | Locator, name: string | RegExp) => Locator} */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Waits until the page shows some text. @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const shows = (page, text) => page.getByRole("main").getByText(text).first().waitFor();

/** Waits until the page no longer shows some text. @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const drops = (page, text) =>
  page.getByRole("main").getByText(text).first().waitFor({ state: "hidden" });

/** Waits until screen readers have been told some text. @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const announces = (page, text) =>
  page.locator("#announcements").getByText(text).first().waitFor({ state: "attached" });

/** @type {(element: Locator) => Promise<boolean>} */
export const hasFocus = (element) => element.evaluate((node) => node === document.activeElement);
