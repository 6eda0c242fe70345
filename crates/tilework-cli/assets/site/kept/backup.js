// All that this browser keeps, as one file. Importing only ever adds.

import * as shelf from "../../analyse/shelf.js";
import { storeEarlierPlay, storedPlays } from "../../boggle/solo/state.js";
import { noteSeat } from "../../play/seats.js";
import { Refusal } from "../../shared/refusal.js";
import { keysFrom, recall, remember } from "../../shared/storage.js";
import { counted } from "../../shared/text.js";
import { newToken } from "../../shared/visitor.js";
import { storeCards, storedCards, studiedLists } from "../../words/cardbox.js";
import { checkVersion } from "./database.js";
import { keptGames, storeGames } from "./games.js";
import { addList, fileOf, keptLists } from "./lists.js";
import { fits } from "./shape.js";

/** @import {Cards} from "../../words/cardbox.js" */

/**
 * One kind of thing that is kept.
 * @typedef {object} Kind
 * @property {string} noun
 * @property {import("./shape.js").Shape} shape Of one item.
 * @property {() => Promise<unknown[]> | unknown[]} gather
 * @property {(item: any, signal: AbortSignal) => Promise<boolean> | boolean} restore Returns false if it was here already.
 */

const VERSION = 1;

/** About the longest text that a browser can parse. */
const MOST_MEGABYTES = 256;

const PUZZLE_KEYS = "puzzle ";

/** @type {(file: Blob) => Promise<string>} */
const toBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** @param {string} text */
function fromBase64(text) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    throw new Refusal("file", "it is damaged");
  }
}

/** @type {(isStored: boolean) => true} */
function stored(isStored) {
  if (!isStored) throw new Refusal("storage", "it could not be stored, and lasts only until a reload");
  return true;
}

/** @type {Kind} */
const lists = {
  noun: "word list",
  shape: {
    name: "string",
    fileName: "string",
    reading: { alphabet: "string", column: "string", encoding: "string", names: "boolean" },
    base64: "string",
  },
  async gather() {
    const items = [];
    for (const list of await keptLists()) {
      const { name, fileName, reading } = list;
      items.push({ name, fileName, reading, base64: await toBase64(await fileOf(list)) });
    }
    return items;
  },
  async restore({ name, fileName, reading, base64 }, signal) {
    const namesake = (await keptLists()).find((list) => list.name === name);
    const isReadAlike = JSON.stringify(namesake?.reading) === JSON.stringify(reading);
    if (namesake && isReadAlike && (await toBase64(await fileOf(namesake))) === base64) return false;
    await addList(name, new File([fromBase64(base64)], fileName), reading, signal);
    return true;
  },
};

/** A game that has gone differently here is kept beside its namesake. @type {Kind} */
const games = {
  noun: "game",
  shape: { version: "number", token: "string", seat: "number", saved: "string" },
  gather: keptGames,
  async restore(game) {
    checkVersion(game, "game");
    const here = await keptGames();
    if (here.some(({ saved }) => saved === game.saved)) return false;
    const isFree = /^[0-9a-f]{32}$/.test(game.token) && !here.some(({ token }) => token === game.token);
    const token = isFree ? game.token : newToken();
    await storeGames([{ token, seat: game.seat, saved: game.saved }]);
    noteSeat({ token });
    return true;
  },
};

/** @type {Kind} */
const analyses = {
  noun: "analysed game",
  shape: { title: "string", summary: "string", changed: "number", gcg: "string" },
  gather: () =>
    shelf
      .listings()
      .filter(({ id, isBlank }) => !isBlank && shelf.keptGame(id))
      .map(({ id, title, summary, changed }) => ({ title, summary, changed, gcg: shelf.keptGame(id)?.gcg }))
      .reverse(),
  restore({ title, summary, changed, gcg }) {
    if (shelf.listings().some(({ id }) => shelf.keptGame(id)?.gcg === gcg)) return false;
    const listing = { id: shelf.newId(), title, summary, changed, isBlank: false };
    return stored(shelf.keepGame(listing, { gcg, warnings: [] }));
  },
};

/** Of two cards for one alphagram, the one that is due later stays. @type {Kind} */
const cardboxes = {
  noun: "quiz record",
  shape: {
    list: "string",
    cards: [{ alphagram: "string", box: "number", due: "number", missed: "boolean" }],
  },
  gather: () =>
    studiedLists().map((list) => ({
      list,
      cards: Object.entries(storedCards(list)).map(([alphagram, card]) => ({ alphagram, ...card })),
    })),
  restore({ list, cards }) {
    const here = storedCards(list);
    /** @type {Cards} */
    const later = {};
    for (const { alphagram, box, due, missed } of cards) {
      if (due > (here[alphagram]?.due ?? -1)) later[alphagram] = { box, due, missed };
    }
    return Object.keys(later).length > 0 && stored(storeCards(list, later));
  },
};

/** @type {Kind} */
const rounds = {
  noun: "Boggle round",
  shape: { key: "string", endsAt: "number", words: ["string"] },
  gather: storedPlays,
  restore({ key, endsAt, words }) {
    if (storedPlays().some((play) => play.key === key)) return false;
    return stored(storeEarlierPlay({ key, endsAt, words }));
  },
};

/** @type {Kind} */
const puzzles = {
  noun: "puzzle",
  shape: { day: "string", tries: [{ spelled: "string", score: "number" }], hasGivenUp: "boolean" },
  gather: () =>
    keysFrom(PUZZLE_KEYS).map((key) => ({ day: key.slice(PUZZLE_KEYS.length), ...recall(key, {}) })),
  restore: ({ day, tries, hasGivenUp }) =>
    !recall(PUZZLE_KEYS + day, null) && stored(remember(PUZZLE_KEYS + day, { tries, hasGivenUp })),
};

/** By their names in the file. Lists come first, since games need them. */
const KINDS = Object.entries({ lists, games, analyses, cardboxes, rounds, puzzles });

export async function exportAll() {
  /** @type {Record<string, unknown>} */
  const backup = { tilework_backup: VERSION };
  for (const [name, kind] of KINDS) backup[name] = await kind.gather();
  return JSON.stringify(backup);
}

/** @type {(file: File) => Promise<Record<string, unknown[]>>} */
async function readBackup(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal("limit", `an export can be at most ${MOST_MEGABYTES} MB`);
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.tilework_backup > VERSION)
    throw new Refusal("file", "a newer release exported that file; reload this page to update it");
  if (backup?.tilework_backup !== VERSION || !KINDS.every(([name]) => Array.isArray(backup[name])))
    throw new Refusal("file", "that file is not an export from this site, or is cut short");
  return backup;
}

/** One item that cannot be imported does not stop the others. @type {(file: File, signal: AbortSignal) => Promise<{added: string[], problems: string[]}>} */
export async function importAll(file, signal) {
  const backup = await readBackup(file);
  const added = [];
  const problems = [];
  for (const [name, { noun, shape, restore }] of KINDS) {
    let count = 0;
    for (const [place, item] of backup[name].entries()) {
      try {
        if (!fits(item, shape)) throw new Refusal("file", "it is damaged");
        if (await restore(item, signal)) count += 1;
      } catch (error) {
        signal.throwIfAborted();
        problems.push(`Of ${noun} ${place + 1}: ${Refusal.from(error).message}`);
      }
    }
    if (count > 0) added.push(counted(count, noun));
  }
  return { added, problems };
}
