// The plainest static host there is.

import { spawn } from "node:child_process";
import { once } from "node:events";

/** The folder that `scripts/build-site` wrote, if the tests are of that. */
export const SITE = process.env.SITE;

export class StaticHost {
  port = 0;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string} folder */
  async start(folder) {
    const words = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder];
    this.#process = spawn("python3", words, { stdio: ["ignore", "pipe", "ignore"] });
    const [firstLine] = await once(this.#process.stdout, "data");
    this.port = Number(/port (\d+)/.exec(firstLine)[1]);
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }
}

/**
 * Asks the static site's engine directly, as its pages do.
 * @type {(page: import("playwright-core").Page, ask: string, fields: object) => Promise<any>}
 */
export const askEngine = (page, ask, fields) =>
  page.evaluate(
    async (job) => {
      const start = document.querySelector("script").src;
      const { runJob } = await import(new URL("engine/jobs.js", start));
      return (await runJob(job)).reply;
    },
    { ask, fields },
  );
