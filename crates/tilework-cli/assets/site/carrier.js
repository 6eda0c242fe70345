// Carries the transport's requests to the engine in this browser, as `shared/http.js` does to a server.

import { Refusal } from "../shared/refusal.js";
import { noServer } from "../shared/transport.js";
import { atSeat, deal, removeGame, summaries, watchGame } from "./kept/games.js";
import { askWithLists } from "./kept/lists.js";

/** @import {Carrier} from "../shared/transport.js" */

const SEAT = /^\/scrabble\/seats\/([^/]+)(?:\/(\w+))?$/;
const WITH_FRIENDS = /^\/boggle\/(rooms|players)|^\/scrabble\/invitations/;

/** Far more than any record or board needs. */
const MOST_FILE_BYTES = 2 ** 20;

/** A WebSocket's code for an ordinary end. */
const CLOSED_NORMALLY = 1000;

/** As a query string has them. @type {(query: Record<string, unknown>) => Record<string, string>} */
function asText(query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** @type {Carrier["send"]} */
async function answer({ path, query, body, rough }, signal) {
  const file = body instanceof Blob ? body : undefined;
  const fields = body && !file ? body : asText(query);
  const [, token, deed = "view"] = SEAT.exec(path) ?? [];
  if (token && deed === "remove") return removeGame(decodeURIComponent(token));
  if (token) return (await atSeat(decodeURIComponent(token), deed, fields)).reply;
  if (path === "/scrabble/games") return deal(fields);
  if (path === "/scrabble/summaries")
    return summaries(/** @type {{tokens: string[]}} */ (fields).tokens, signal);
  if (WITH_FRIENDS.test(path)) throw noServer();
  if (file && file.size > MOST_FILE_BYTES) throw new Refusal("limit", "that file is over 1 MB");
  return askWithLists({ ask: path, fields, file, rough }, signal);
}

/** @type {Carrier} */
export const inBrowser = {
  /** As with a server, a move is carried out even if its page has gone, which then hears no more. */
  async send(request, signal) {
    const reply = await answer(request, signal);
    signal?.throwIfAborted();
    return reply;
  },

  async listen({ path, body = {} }, receive, signal) {
    const [, token] = SEAT.exec(path) ?? [];
    try {
      if (token) {
        await watchGame(decodeURIComponent(token), receive, signal);
      } else {
        receive(
          await askWithLists({ ask: path.replace(/\/live$/, ""), fields: body, progress: receive }, signal),
        );
      }
    } catch (error) {
      // A game is followed afresh after a failed download, as after a dropped line.
      const isPassing = token && error instanceof Refusal && error.isPassing;
      if (!signal.aborted && !isPassing) throw error;
    }
    return CLOSED_NORMALLY;
  },
};
