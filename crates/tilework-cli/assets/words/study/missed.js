// Finds the bingos that were missed in some games, by having each reviewed.

import { knownSeats } from "../../play/seats.js";
import { Refusal } from "../../shared/refusal.js";
import { persist } from "../../shared/retry.js";
import { get, post, upload } from "../../shared/transport.js";

/**
 * @typedef {object} Misses
 * @property {number} games How many were reviewed.
 * @property {{name: string, words: string[]}[]} players
 * @property {string[]} skipped Why, for each game that could not be.
 */

/** A record, and the seat whose misses count if not everybody's do. @typedef {{name: string, read: () => Promise<Blob>, list?: string, seat?: number}} Game */

/** As many as one request can ask about. */
const MOST_GAMES = 100;

/** The latest finished games of this browser. @type {(signal: AbortSignal) => Promise<Game[]>} */
export async function ownGames(signal) {
  const tokens = knownSeats()
    .slice(0, MOST_GAMES)
    .map(({ token }) => token);
  const { games } = await post("/scrabble/summaries", { tokens }, signal);
  return games.flatMap(({ token, summary }) => {
    if (!summary || summary.to_move !== null) return [];
    const read = async () => new Blob([await get("/scrabble/seats/{token}/gcg", { token }, signal)]);
    return [{ name: "A game", read, list: summary.terms.list ?? undefined, seat: summary.you }];
  });
}

/** `begin` is told the number of each game, from 1. @type {(games: Game[], begin: (number: number) => void, signal: AbortSignal) => Promise<Misses>} */
export async function missesIn(games, begin, signal) {
  /** @type {Map<string, Set<string>>} */
  const missed = new Map();
  const skipped = [];
  for (const [place, { name, read, list, seat }] of games.entries()) {
    begin(place + 1);
    try {
      const review = async () => upload("/scrabble/review", await read(), { list }, signal);
      const [{ players, turns }] = (await persist(review, () => {}, signal)).games;
      for (const turn of turns.filter((turn) => seat === undefined || turn.seat === seat)) {
        const player = seat === undefined ? players[turn.seat] : "You";
        missed.set(player, new Set([...(missed.get(player) ?? []), ...turn.missed_bingos]));
      }
    } catch (error) {
      signal.throwIfAborted();
      skipped.push(`${name}: ${Refusal.from(error).message}`);
    }
  }
  const players = [...missed].map(([name, words]) => ({ name, words: [...words] }));
  players.sort((one, other) => other.words.length - one.words.length);
  return { games: games.length - skipped.length, players, skipped };
}
