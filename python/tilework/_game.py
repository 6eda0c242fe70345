"""A refereed game of Scrabble."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import final

from . import _checks, _native
from ._lexicon import Lexicon, native_if_given
from ._move import Move, notation_of
from ._position import Position
from ._rules import Rules, native_rules


@dataclass(frozen=True, slots=True)
class Event:
    """A line of the score sheet."""

    seat: int
    rack: str
    notation: str
    """A move, or as in GCG: `--` for a play taken back, `(challenge)`, `(time)`, or tiles
    left on a rack, such as `(EQ)`."""
    score: int
    total: int


@final
class Game:
    """A game for two to four players, with its bag and racks. Seats count from 0, and the first starts.

    >>> game = Game(seed=1)
    >>> while not game.is_over():
    ...     move = game.push(game.position.best_move())
    >>> game.position.bag_size
    0

    One seed gives one deal, the same as the command's `--seed`. A notebook draws it.
    """

    __slots__ = ("_core",)
    _core: _native.Game

    def __init__(
        self,
        names: Iterable[str] = ("Player 1", "Player 2"),
        *,
        rules: Rules | str = "english",
        lexicon: Lexicon | None = None,
        seed: int | None = None,
    ) -> None:
        players = _checks.texts("names", names)
        self._core = _native.Game(players, native_rules(rules), native_if_given(lexicon), _checks.seed(seed))

    @classmethod
    def _of(cls, native: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._core = native
        return game

    @classmethod
    def from_gcg(
        cls,
        text: str | bytes,
        *,
        rules: Rules | str | None = None,
        lexicon: Lexicon | None = None,
        seed: int | None = None,
    ) -> Game:
        """Takes up a game where its record leaves off. Racks that it does not give are drawn by `seed`.

        Bytes may be in any usual encoding. A misscore, or any other lesser fault, comes as a warning.
        """
        content = text.encode() if isinstance(text, str) else text
        given = None if rules is None else native_rules(rules)
        native, faults = _native.Game.from_gcg(content, given, native_if_given(lexicon), _checks.seed(seed))
        for fault in faults:
            warnings.warn(fault, stacklevel=2)
        return cls._of(native)

    def gcg(self) -> str:
        """The record, with every rack."""
        return self._core.gcg()

    @property
    def position(self) -> Position:
        """What the player to move knows."""
        return Position._of(self._core.position())

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is, or `None` once the game is over."""
        return self._core.turn()

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(self._core.names())

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, by seat."""
        return tuple(self._core.scores())

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that won, or those that tied. Empty until the game is over."""
        return tuple(self._core.winners())

    @property
    def events(self) -> list[Event]:
        """The score sheet so far."""
        return [Event(*fields) for fields in self._core.events()]

    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.turn is None

    def push(self, move: Move | str) -> Move:
        """Makes a move and draws tiles. If the move is not legal, raises `Error` and changes nothing.

        Under rules with challenges, a word that is not in the list stands unless it is challenged.
        """
        return Move(*self._core.push(notation_of(move)))

    def pop(self) -> None:
        """Takes back the last move or challenge. The same move made again draws the same tiles."""
        if not self._core.undo():
            raise IndexError("there is no move to take back")

    def challenge(self) -> bool:
        """Has the player to move challenge the last play, and says whether it came off the board."""
        return self._core.challenge()

    def copy(self) -> Game:
        """A game that goes its own way from here, with the same bag."""
        return Game._of(self._core.copy())

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return _resumed, (self._core.save(), self.position.lexicon)

    def __eq__(self, other: object) -> bool:
        return self.__reduce__() == other.__reduce__() if isinstance(other, Game) else NotImplemented

    def _repr_svg_(self) -> str:
        return self.position.svg()

    def __str__(self) -> str:
        return f"{self.position}\n{self._standing()}"

    def __repr__(self) -> str:
        return f"<Game: {self._standing()}>"

    def _standing(self) -> str:
        scores = ", ".join(f"{name}: {score}" for name, score in zip(self.names, self.scores, strict=True))
        return f"{scores}; {'over' if self.turn is None else f'{self.names[self.turn]} to move'}"


def _resumed(saved: str, lexicon: Lexicon) -> Game:
    return Game._of(_native.Game.resume(saved, lexicon._core))
