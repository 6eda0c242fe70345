"""A Scrabble position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias, final

from . import _checks, _native, _scrabble_board
from ._error import Error
from ._lexicon import Lexicon, native_if_given
from ._move import Advice, Move, notation_of
from ._rules import Rules, native_rules
from ._svg import Svg

MOST_MOVES = 2**32 - 1
MOST_ADVICE = 1000

Ranking: TypeAlias = Literal["equity", "score"]


@final
class Position:
    """What the player to move knows: the board, their rack and the scores. It cannot be changed.

    >>> position = Position(rack="EEIJKOR")
    >>> position.parse_move("8D JOKER")
    Move(notation='8D JOKER', score=48, leave='EI')

    Without `cgp` the board is empty. Without `rules`, they are those that the CGP line implies,
    or else the English ones. A notebook draws it.
    """

    __slots__ = ("_core",)
    _core: _native.Position

    def __init__(
        self,
        cgp: str | None = None,
        *,
        rack: str | None = None,
        rules: Rules | str | None = None,
        lexicon: Lexicon | None = None,
    ) -> None:
        native = _native.Position(
            cgp, None if rules is None else native_rules(rules), native_if_given(lexicon)
        )
        self._core = native if rack is None else native.with_rack(rack)

    @classmethod
    def _of(cls, native: _native.Position) -> Position:
        position = cls.__new__(cls)
        position._core = native
        return position

    @property
    def board(self) -> tuple[tuple[str, ...], ...]:
        """Each row's tiles, with lower case for a blank and `""` for an empty square."""
        return tuple(map(tuple, self._core.board()))

    @property
    def rack(self) -> str:
        """The mover's tiles, with `?` for a blank."""
        return self._core.rack()

    @property
    def unseen(self) -> str:
        """The tiles in the bag and on the other racks."""
        return self._core.unseen()

    @property
    def bag_size(self) -> int:
        """The number of tiles in the bag."""
        return self._core.bag_size()

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores in order of play, the mover's first."""
        return tuple(self._core.scores())

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return Rules._of(self._core.rules())

    @property
    def lexicon(self) -> Lexicon:
        """The words that may be played."""
        return Lexicon._of(self._core.lexicon())

    def is_over(self) -> bool:
        """Whether the game has ended. The only move is then a pass."""
        return self._core.is_over()

    def cgp(self) -> str:
        """The position on one line, with its rules."""
        return self._core.cgp()

    def legal_moves(self, top: int | None = None, *, by: Ranking = "equity") -> list[Move]:
        """Every play and exchange, or the `top` few, best first; or a pass, if there is none.

        An empty board that is symmetric has its plays listed across only.
        """
        most = None if top is None else _checks.whole("top", top, 1, MOST_MOVES)
        return [Move(*fields) for fields in self._core.moves(most, _is_by_score(by))]

    def best_move(self, *, by: Ranking = "equity") -> Move:
        """The first of `legal_moves`, found far sooner."""
        return Move(*self._core.moves(1, _is_by_score(by))[0])

    def parse_move(self, text: str) -> Move:
        """Reads a move as records write it or as a player types it. Raises `Error` unless it is legal."""
        return Move(*self._core.parse_move(notation_of(text)))

    def is_legal(self, move: Move | str) -> bool:
        """Whether the mover can make this move, and its words are in the list."""
        try:
            self._core.parse_move(notation_of(move))
        except Error:
            return False
        return True

    def after(self, move: Move | str, *, draw: str = "") -> Position:
        """The next player's position, once the mover has made this move and drawn these tiles.

        A rack with room is taken to hold whatever else the move needs.
        """
        return Position._of(self._core.after(notation_of(move), draw))

    def with_rack(self, rack: str) -> Position:
        """The same position with these tiles to move."""
        return Position._of(self._core.with_rack(rack))

    def analyse(
        self,
        top: int = 10,
        *,
        moves: Iterable[Move | str] = (),
        seconds: float | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> list[Advice]:
        """The best moves by their chance of winning, by simulation or by a solver as the bag allows.

        `moves` are judged too, however poor. Without `seconds`, a simulation has 20,000 playouts, and
        nothing takes more than ten seconds.
        """
        if seconds is not None and not seconds >= 0:
            raise Error("seconds must be 0 or more", "limit")
        named = [notation_of(move) for move in ([moves] if isinstance(moves, str | Move) else moves)]
        _checks.whole("the number of named moves", len(named), 0, MOST_ADVICE)
        count = _checks.whole("top", top, 1, MOST_ADVICE)
        found = self._core.analyse(count, named, seconds, _checks.seed(seed), _checks.threads(threads))
        return [Advice(Move(*move), *verdict) for move, verdict in found]

    def svg(self, move: Move | str | None = None) -> Svg:
        """A picture of the board and the rack, with `move` laid on it. A notebook draws the result."""
        laid = () if move is None else self.parse_move(notation_of(move)).tiles
        return _scrabble_board.svg(self._core, laid)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return _scrabble_board.text(self._core)

    def __repr__(self) -> str:
        words = "" if self.lexicon == Lexicon() else f", lexicon={self.lexicon!r}"
        return f"Position({self.cgp()!r}{words})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self.cgp() == other.cgp() and self.lexicon == other.lexicon

    def __hash__(self) -> int:
        return hash(self.cgp())

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.cgp(), self.rules, self.lexicon)

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self


def _restored(cgp: str, rules: Rules, lexicon: Lexicon) -> Position:
    return Position(cgp, rules=rules, lexicon=lexicon)


def _is_by_score(by: str) -> bool:
    if by not in ("equity", "score"):
        raise Error(f"by must be 'equity' or 'score', not {by!r}", "query")
    return by == "score"
