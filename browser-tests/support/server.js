// The program under test, in a home folder of its own. TILEWORK says where it is.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROGRAM = process.env.TILEWORK ?? "target/debug/tilework";

export class Server {
  home = mkdtempSync(join(tmpdir(), "tilework-"));
  port = 0;
  /** @type {{name: string, words: string[], alphabet: string}[]} */
  lists = [];
  #environment = { HOME: this.home, PATH: process.env.PATH };
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** Runs a command, and gives what it prints. @type {(...words: string[]) => string} */
  run(...words) {
    return this.type("", ...words);
  }

  /** Runs a command with some input. @type {(input: string, ...words: string[]) => string} */
  type(input, ...words) {
    return execFileSync(PROGRAM, words, { input, env: this.#environment, encoding: "utf8", stdio: "pipe" });
  }

  /** Installs a word list. @type {(name: string, words: string[], alphabet: string) => void} */
  install(name, words, alphabet) {
    const file = join(this.home, `${name}.txt`);
    writeFileSync(file, words.join("\n"));
    this.run("words", "add", name, file, "--alphabet", alphabet);
    this.lists.push({ name, words, alphabet });
  }

  /** @param {string[]} options For `serve`. */
  async start(options) {
    this.#process = spawn(PROGRAM, ["serve", "--port", "0", ...options], {
      env: this.#environment,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [firstLine] = await once(this.#process.stdout, "data");
    this.port = Number(new URL(String(firstLine).trim()).port);
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
    rmSync(this.home, { recursive: true });
  }
}
