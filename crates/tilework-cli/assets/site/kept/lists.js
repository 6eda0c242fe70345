// The visitor's own word lists. The file is what is kept; its compiled image is only a cache, for one engine.

import { toast } from "../../shared/announce.js";
import { Refusal } from "../../shared/refusal.js";
import { counted } from "../../shared/text.js";
import { newToken } from "../../shared/visitor.js";
import { ENGINE, release } from "../engine/downloads.js";
import { runJob } from "../engine/jobs.js";
import { VERSION, checkVersion, commit, read, readAll } from "./database.js";

/** @import {Job} from "../engine/jobs.js" */

/** As in `import.rs`. @typedef {{alphabet: string, column: string, encoding: string, names: boolean}} Reading */

/**
 * @typedef {object} KeptList
 * @property {number} version
 * @property {string} name
 * @property {string} id The key of its file and its image.
 * @property {string} fileName
 * @property {Reading} reading
 * @property {number} words
 * @property {string} alphabet
 */

/** Compiling takes many times the file's size in memory. A guess at what a browser has. */
export const MOST_MEGABYTES = 64;

/** As on the command line. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;

/** @type {() => Promise<KeptList[]>} */
export const keptLists = () => readAll("lists");

/** @type {(list: KeptList) => Promise<File>} */
export async function fileOf({ id, name, fileName }) {
  const bytes = await read("files", id);
  if (!bytes) throw new Refusal("word_list", `the word list ${name} has been removed`);
  return new File([bytes], fileName);
}

const engineName = async () => (await release()).downloads[ENGINE].path;

/** @type {(file: Blob, reading: Reading, signal?: AbortSignal) => Promise<{words: number, alphabet: string, remarks: string[], image: {engine: string, bytes: ArrayBuffer}}>} */
async function compile(file, reading, signal) {
  const { reply, image } = await runJob({ ask: "site/import", fields: reading, file }, signal);
  return { ...reply, image: { engine: await engineName(), bytes: image } };
}

/** Gives what was guessed, skipped or changed. @type {(name: string, file: File, reading: Reading, signal: AbortSignal) => Promise<{words: number, remarks: string[]}>} */
export async function addList(name, file, reading, signal) {
  if (!NAME.test(name) || name === "built-in")
    throw new Refusal(
      "usage",
      "a list’s name is up to 64 letters, digits, dashes and dots, other than built-in",
    );
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal("limit", `a word list can be at most ${MOST_MEGABYTES} MB in a browser`);
  const taken = new Refusal(
    "conflict",
    `there is a list called ${name} already; remove it, or use another name`,
  );
  if (await read("lists", name)) throw taken;

  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("file", `${file.name} cannot be read; choose it again`);
  });
  const { words, alphabet, remarks, image } = await compile(new Blob([bytes]), reading, signal);
  const id = newToken();
  /** @type {KeptList} */
  const list = { version: VERSION, name, id, fileName: file.name, reading, words, alphabet };
  const isAdded = await commit(
    [
      { table: "lists", key: name, value: list },
      { table: "files", key: id, value: bytes },
      { table: "images", key: id, value: image },
    ],
    { table: "lists", key: name, holds: (other) => !other },
  );
  if (!isAdded) throw taken;
  return { words, remarks };
}

/** Makes changes unless another tab has removed or replaced the list. @type {(list: KeptList, changes: import("./database.js").Change[]) => Promise<boolean>} */
const change = ({ name, id }, changes) =>
  commit(changes, { table: "lists", key: name, holds: (list) => list?.id === id });

/** @type {(list: KeptList) => Promise<unknown>} */
export const removeList = (list) =>
  change(list, [
    { table: "lists", key: list.name },
    { table: "files", key: list.id },
    { table: "images", key: list.id },
  ]);

/** After an update, the file is compiled again. @type {(list: KeptList) => Promise<Blob>} */
async function imageOf(list) {
  checkVersion(list, "word list");
  const cached = await read("images", list.id);
  if (cached?.engine === (await engineName())) return new Blob([cached.bytes]);

  const { words, image } = await compile(await fileOf(list), list.reading);
  if (words !== list.words) toast(`This release finds ${counted(words, "word")} in ${list.name}.`);
  const caching = change(list, [
    { table: "lists", key: list.name, value: { ...list, words } },
    { table: "images", key: list.id, value: image },
  ]);
  // If storage is full, it is compiled on each visit, and nothing is lost.
  await caching.catch(() => {});
  return new Blob([image.bytes]);
}

/** Gives the reply to a job that may name any of the lists. @type {(job: Job, signal?: AbortSignal) => Promise<any>} */
export async function askWithLists(job, signal) {
  const lists = (await keptLists()).map((list) => ({
    name: list.name,
    words: list.words,
    alphabet: list.alphabet,
    image: `list/${list.id}`,
    load: () => imageOf(list),
  }));
  return (await runJob({ ...job, lists }, signal)).reply;
}
