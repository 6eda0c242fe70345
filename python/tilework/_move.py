"""Scrabble moves, as plain values."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Move:
    """A play, an exchange or a pass, with what it does in the position that gave it.

    Moves are equal if they are written alike. Wherever one is taken, so is its notation.
    """

    notation: str
    """As in GCG: `8D JOKER` across, `D8 JOKER` down, lower case for a blank, a dot for a tile
    already there, `-UUV` for an exchange and `-` for a pass."""
    score: int = field(compare=False)
    equity: float = field(compare=False, repr=False)
    """The score and the value of the tiles kept."""
    leave: str = field(compare=False)
    """The tiles kept."""
    words: tuple[str, ...] = field(compare=False, repr=False)
    """The words that it makes, the main one first."""
    tiles: tuple[tuple[int, int, str], ...] = field(compare=False, repr=False)
    """The row, column and face of each tile that it lays, counting from 0."""

    def __str__(self) -> str:
        return self.notation


@dataclass(frozen=True, slots=True)
class Advice:
    """A move as an analysis judges it."""

    move: Move
    win_chance: float | None
    """The mover's, with a tie as half. A game of more than two has none."""
    equity: float
    """Its worth in points: in an endgame the change in spread to the end, and in a simulation its mean."""
    proven: bool
    """Whether the chance is exact, and in an endgame the equity too."""
    line: tuple[str, ...]
    """In an endgame, the move and then the best for both sides in turn."""


def notation_of(move: Move | str) -> str:
    if isinstance(move, Move):
        return move.notation
    if not isinstance(move, str):
        raise TypeError(f"a move is a Move or text such as '8D JOKER', not {type(move).__name__}")
    return move
