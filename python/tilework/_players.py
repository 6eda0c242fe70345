"""Computer players, and matches between them and Python's functions."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias, final

from . import _checks, _native
from ._error import Error
from ._lexicon import Lexicon, native_if_given
from ._move import Move
from ._position import Position
from ._rules import Rules, native_rules

MOST_GAMES = 10_000_000
MOST_PLAYOUTS = 50_000_000

Player: TypeAlias = Callable[[Position], Move | str]
"""Anything that chooses a move in a position."""


@final
@dataclass(frozen=True, slots=True)
class Bot:
    """One of the command's computer players, such as `easy`, `equity` or `sim`. Call it with a position.

    >>> Bot("best")(Position(rack="EEIJKOR")).score
    50
    """

    strategy: str = "equity"
    _: KW_ONLY
    playouts: int | None = None
    """The budget of `sim` for each turn."""
    seed: int | None = None
    """Fixes its choice in each position. In a match, the match's seed does that."""

    def __post_init__(self) -> None:
        _native.check_strategy(self.strategy)
        _checks.seed(self.seed)
        if self.playouts is not None:
            _checks.whole("playouts", self.playouts, 1, MOST_PLAYOUTS)

    def __call__(self, position: Position) -> Move:
        if not isinstance(position, Position):
            raise TypeError(f"a bot takes a Position, such as game.position, not {type(position).__name__}")
        return Move(*_native.choose((self.strategy, self.playouts), position._core, self.seed))


@dataclass(frozen=True, slots=True)
class MatchResult:
    """How a match went. Pairs are in the order of its players."""

    games: int
    wins: tuple[int, int]
    ties: int
    mean_scores: tuple[float, float]
    margin: float
    """Half the width of the 95% confidence interval of either player's share of the games."""


def play_match(
    first: Player | str,
    second: Player | str,
    games: int = 100,
    *,
    rules: Rules | str = "english",
    lexicon: Lexicon | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> MatchResult:
    """Plays games between two players, who take turns to start, two games on each deal.

    A player is a `Bot`, the name of one, or a function from a `Position` to a move:

    >>> play_match(lambda position: position.best_move(), "random", 4, seed=1).wins
    (4, 0)

    A function is called on this thread, one game after another. An exception that it raises ends the
    match and comes out here, as does an `Error` if its move is not legal. Two bots use `threads` cores.
    """
    players = _player(first), _player(second)
    bots = [(bot.strategy, bot.playouts) if isinstance(bot, Bot) else None for bot in players]
    cores = _checks.threads(threads)
    match = _native.Match(
        bots,
        _checks.whole("games", games, 1, MOST_GAMES),
        native_rules(rules),
        native_if_given(lexicon),
        _checks.seed(seed),
        cores if all(bots) else 1,
    )
    with closing(match):
        step = match.step()
        while len(step) == 2:
            number, position = step
            match.play(_legal_choice(players[number], Position._of(position)))
            step = match.step()
        return MatchResult(*step)


def _player(player: Player | str) -> Player:
    if isinstance(player, str):
        return Bot(player)
    if not callable(player):
        raise TypeError(f"a player is a Bot, a bot's name or a function, not {type(player).__name__}")
    return player


def _legal_choice(player: Player, position: Position) -> str:
    choice = player(position)
    name = getattr(player, "__name__", type(player).__name__)
    if not isinstance(choice, Move | str):
        raise TypeError(f"the player {name} must return a Move or its notation, and returned {choice!r}")
    try:
        return position.parse_move(str(choice)).notation
    except Error as error:
        message = f"the player {name} chose {str(choice)!r}: {error}. The position was {position.cgp()!r}"
        raise Error(message, error.code) from None
