// The page's one state, and what can be read off it.
//
// The game is a document that only the engine reads or changes. `game` is the engine's last word on it, with
// every position spelled out, so stepping through it asks nothing.

import { UNASKED } from "../shared/answer.js";
import { startLists } from "../shared/lists.js";
import { newHand } from "../shared/scrabble/hand.js";

/** @import {Route} from "../shared/address.js" */
/** @import {Answer} from "../shared/answer.js" */
/** @import {Schema} from "../shared/api.js" */
/** @import {ListState} from "../shared/lists.js" */
/** @import {Refusal} from "../shared/refusal.js" */
/** @import {Hand} from "../shared/scrabble/hand.js" */
/** @import {PlacedTile} from "../shared/scrabble/tiles.js" */

/** @typedef {Schema<"EditorView">} Game */
/** @typedef {Schema<"NodeView">} Turn */
/** @typedef {Schema<"Change">} Change */
/** @typedef {{gcg: string, at: string}} Moment */
/** @typedef {"enter" | "sheet" | "analysis" | "review"} Tab */

/**
 * @template Value
 * @typedef {object} Search
 * @property {Value | null} value The best answer so far.
 * @property {"running" | "done" | "stopped" | "failed"} status
 * @property {number} began In milliseconds since 1970.
 * @property {Refusal | null} refusal
 */

/**
 * @typedef {object} Retry
 * @property {string} place The mistake that is being tried again.
 * @property {boolean} isRevealed
 * @property {(Schema<"WrittenLine"> & {notation: string}) | null} attempt
 */

/**
 * @typedef {object} OwnState
 * @property {string} id What this browser keeps the game under, or nothing until one is open.
 * @property {string} arrival The address that the page was opened with.
 * @property {Game | null} game
 * @property {string} at The place in it that is shown.
 * @property {Moment[]} done What Undo goes back to, the latest last.
 * @property {Moment[]} undone
 * @property {Schema<"FileWarning">[]} warnings Of the file that the game came from.
 * @property {number} pending How many changes are on their way.
 * @property {Refusal | null} trouble Why they are held up.
 * @property {string} problem Why the last thing asked for was not done.
 * @property {boolean} isKept Whether the game would outlast a reload.
 *
 * @property {string} typed The line that is being typed.
 * @property {string[]} missed Why each line was refused that the typist had already gone past.
 * @property {Hand} hand The move that is being laid.
 * @property {{manner: "correct" | "insert", resume: string} | null} mending What the next move does to the turn in view, and where to go then.
 * @property {Answer<Turn>} preview What the typed or laid move would come to.
 * @property {Record<string, string>} drafts What is in each field that has not yet been sent.
 * @property {number | null} padSeat Whose rack the letter buttons fill, or null for the board.
 * @property {boolean} isSettingUp
 * @property {(PlacedTile & {why: string})[]} refusedTiles
 *
 * @property {boolean} isAnalysing Whether each position that comes into view is searched.
 * @property {string} deeperFor The position that is to be searched for longer.
 * @property {Record<string, Search<Schema<"AnalysisReport">>>} analyses By their question.
 * @property {{place: string, notation: string} | null} chosen
 * @property {boolean} isReviewing
 * @property {string} deepReviewOf The moves that a deep review was asked for.
 * @property {Record<string, Search<Schema<"ReviewedGame">>>} reviews By their question.
 * @property {Retry | null} retry
 *
 * @property {Tab} tab The panel that a narrow screen shows.
 * @property {"open" | "share" | "details" | "exchange" | "time" | "help" | null} dialog
 * @property {Answer<string>} link
 * @property {Answer<Schema<"GameChoices">>} choices
 */

/** @typedef {OwnState & ListState} State */
/** A state with a game open. @typedef {State & {game: Game}} Ready */
/** @typedef {import("../shared/store.js").Store<State>} Store */

/** @type {Tab[]} */
const TABS = ["enter", "sheet", "analysis", "review"];

/** What belongs to one turn, and goes when another comes into view. */
export const NOTHING_BEGUN = { typed: "", mending: null, problem: "", chosen: null, padSeat: null };

/** @type {(route: Route) => State} */
export const start = (route) => ({
  ...startLists(route),
  ...NOTHING_BEGUN,
  id: "",
  arrival: location.hash,
  game: null,
  at: route.query.get("at") ?? "",
  done: [],
  undone: [],
  warnings: [],
  pending: 0,
  trouble: null,
  isKept: true,
  missed: [],
  hand: newHand(),
  preview: UNASKED,
  drafts: {},
  isSettingUp: route.query.has("setup"),
  refusedTiles: [],
  isAnalysing: false,
  deeperFor: "",
  analyses: {},
  isReviewing: route.query.has("review") || route.query.has("seat"),
  deepReviewOf: "",
  reviews: {},
  retry: null,
  tab: TABS.find((tab) => tab === route.query.get("tab")) ?? "enter",
  dialog: null,
  link: UNASKED,
  choices: UNASKED,
});

/** @type {(state: State) => state is Ready} */
export const isReady = (state) => state.game !== null;

/** @type {(game: Game, place: string | null | undefined) => Turn | undefined} */
export const turnAt = (game, place) => game.nodes.find((turn) => turn.place === place);

/** The turn in view. @type {(state: Ready) => Turn} */
export const current = ({ game, at }) => turnAt(game, at) ?? game.nodes[0];

/** The free line at the end of a turn's game or variation. @type {(game: Game, turn: Turn) => Turn} */
export function endOfLine(game, turn) {
  const next = turnAt(game, turn.next);
  return next ? endOfLine(game, next) : turn;
}

/** The line that notes and corrections go to: the one in view or, at the end, the last. @type {(state: Ready) => Turn | undefined} */
export function subject(state) {
  const turn = current(state);
  return turn.line ? turn : turnAt(state.game, turn.previous);
}

/** The turn in the parent line, and the first turn of each variation beside it. @type {(game: Game, turn: Turn) => Turn[]} */
export function alternatives(game, turn) {
  const parent = turnAt(game, turn.origin);
  const origin = parent?.number === turn.number ? parent : turn;
  const starts = game.nodes.filter(
    (other) => other.origin === origin.place && other.number === origin.number,
  );
  return [origin, ...starts];
}

/** Whether no move has been entered, so that the position itself can be changed. @type {(game: Game) => boolean} */
export const hasNoMoves = (game) => game.nodes.length === 1;

/** @type {(game: Game) => boolean} */
export const isBlankGame = (game) => hasNoMoves(game) && !game.is_set_up && !game.start_racks.join("");

/** @type {(game: Game) => string} */
export const titleOf = (game) => game.title || (game.is_set_up ? "A position" : game.players.join(" v "));

/** The retry that is at the turn in view, if there is one. @type {(state: State) => Retry | null} */
export const retryInView = ({ retry, at }) => (retry?.place === at ? retry : null);

/** Whether the visitor is looking for a better move, and must not be shown one. @type {(state: State) => boolean} */
export const isGuessing = (state) => retryInView(state)?.isRevealed === false;
