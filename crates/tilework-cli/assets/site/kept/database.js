// The browser's database of games and word lists. A change is whole or not made, and never overwrites another tab's.

import { Refusal } from "../../shared/refusal.js";
import { status } from "../status.js";

/** @typedef {typeof TABLES[number]} Table */

/** Without a value, it deletes. @typedef {{table: Table, key: string, value?: unknown}} Change */

/** What must still be true of a record for a change to be made. @typedef {{table: Table, key: string, holds: (value: any) => boolean}} Premise */

/** Of the database's layout, and of each game and list in it. */
export const VERSION = 1;

const TABLES = /** @type {const} */ (["games", "lists", "files", "images"]);

/** Stands in where the browser refuses a database, which the status then says. */
const inMemory = Object.fromEntries(TABLES.map((table) => [table, new Map()]));

/** @type {(request: IDBRequest) => Promise<any>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = open().catch(() => status.update({ isForgetful: true }));

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("tilework", VERSION);
  request.onupgradeneeded = () => {
    for (const table of TABLES) request.result.createObjectStore(table);
  };
  const database = await resultOf(request);
  // A later release, in another tab, must not be kept waiting.
  database.onversionchange = () => database.close();
  return database;
}

/** @type {(error: unknown) => Refusal} */
function refusalFor(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const message = isFull
    ? "this browser’s storage is full, so nothing was changed; remove a game or a list, and try again"
    : `this browser’s storage failed, so nothing was changed; reload the page (${error})`;
  return new Refusal("storage", message);
}

/** @type {(table: Table, ask: (store: IDBObjectStore) => IDBRequest, database: IDBDatabase) => Promise<any>} */
async function look(table, ask, database) {
  try {
    return await resultOf(ask(database.transaction(table).objectStore(table)));
  } catch (error) {
    throw refusalFor(error);
  }
}

/** @type {(table: Table, key: string) => Promise<any>} */
export async function read(table, key) {
  const database = await opening;
  return database ? look(table, (store) => store.get(key), database) : inMemory[table].get(key);
}

/** @type {(table: Table) => Promise<any[]>} */
export async function readAll(table) {
  const database = await opening;
  return database ? look(table, (store) => store.getAll(), database) : [...inMemory[table].values()];
}

/** Returns false, and changes nothing, if the premise no longer holds. @type {(changes: Change[], premise?: Premise) => Promise<boolean>} */
export async function commit(changes, premise) {
  const database = await opening;
  if (!database) return commitInMemory(changes, premise);
  try {
    const transaction = database.transaction(TABLES, "readwrite", { durability: "strict" });
    if (premise && !premise.holds(await resultOf(transaction.objectStore(premise.table).get(premise.key))))
      return false;
    for (const { table, key, value } of changes) {
      const store = transaction.objectStore(table);
      if (value === undefined) {
        store.delete(key);
      } else {
        store.put(value, key);
      }
    }
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    throw refusalFor(error);
  }
}

/** @type {(changes: Change[], premise?: Premise) => boolean} */
function commitInMemory(changes, premise) {
  if (premise && !premise.holds(inMemory[premise.table].get(premise.key))) return false;
  for (const { table, key, value } of changes) {
    if (value === undefined) {
      inMemory[table].delete(key);
    } else {
      inMemory[table].set(key, value);
    }
  }
  return true;
}

/** What a later release wrote is left alone. @type {(record: {version: number}, noun: string) => void} */
export function checkVersion({ version }, noun) {
  if (version > VERSION) throw new Refusal("record", `a newer release saved this ${noun}; reload the page`);
}
