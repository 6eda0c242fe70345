// Starts the pages with no server: the engine runs in Workers, and this browser keeps the games.

import { startApp } from "../app.js";
import { knownSeat, noteSeat } from "../play/seats.js";
import { Refusal } from "../shared/refusal.js";
import { carryBy } from "../shared/transport.js";
import { inBrowser } from "./carrier.js";
import { data } from "./data/index.js";
import { showFrame } from "./frame.js";
import { keptGames } from "./kept/games.js";
import { prepareForOffline } from "./offline.js";

/** The lobby's list is stored apart from the games, so it may have missed one, as when its storage was full. */
async function listEveryGame() {
  for (const { token } of await keptGames()) {
    if (!knownSeat(token)) noteSeat({ token });
  }
}

carryBy(inBrowser);
showFrame();
prepareForOffline();
// If the database fails, each page that needs it says so.
await listEveryGame().catch(Refusal.from);
startApp({ data });
