"""Boggle boards."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, final

from . import _checks, _native, _svg
from ._ask import service, to_json
from ._error import Error
from ._lexicon import Lexicon, native_lexicon

LONGEST_WORD = 64
MOST_WORDS = 1_000_000
PIXELS_PER_CELL = 56
MARGIN = 0.15


@dataclass(frozen=True, slots=True)
class BoggleWord:
    """A word on a board."""

    word: str
    points: int
    path: tuple[tuple[int, int], ...]
    """The row and column of each cell along one way to spell it, counting from 0."""


class BoggleScore(NamedTuple):
    """What a board is worth."""

    points: int
    words: int


@final
class BoggleBoard:
    """A board, which cannot be changed. It is written row by row, with `q` for the Qu face.

    >>> BoggleBoard("oaan/etri/ihkr/iflv").rows[0]
    ('O', 'A', 'A', 'N')

    A notebook draws it.
    """

    __slots__ = ("_lexicon", "_rows", "_text")

    def __init__(self, text: str, *, lexicon: Lexicon | None = None) -> None:
        self._text, rows = _native.read_board(text, native_lexicon(lexicon))
        self._rows = tuple(map(tuple, rows))
        self._lexicon = Lexicon() if lexicon is None else lexicon

    @classmethod
    def roll(
        cls,
        dice: str = "modern",
        *,
        min_words: int = 0,
        lexicon: Lexicon | None = None,
        seed: int | None = None,
    ) -> BoggleBoard:
        """Rolls a set of dice, such as `classic` or `big`, until the board has `min_words` words."""
        least = _checks.whole("min_words", min_words, 0, MOST_WORDS)
        return cls(_native.roll(dice, least, native_lexicon(lexicon), _checks.seed(seed)), lexicon=lexicon)

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """Each row's faces as the dice show them: `A`, `Qu`, `[Th]`, or `#` for a blocked cell."""
        return self._rows

    def words(self, *, min_len: int | None = None) -> list[BoggleWord]:
        """Every word, in alphabetical order. The shortest usually has 3 letters, or 4 from 5x5 up."""
        fields = to_json({"board": self._text, "min_len": _length(min_len)})
        reply = json.loads(service(self._lexicon).ask("boggle/solve", fields, 1))
        return [
            BoggleWord(found["word"], found["points"], tuple(map(tuple, found["path"])))
            for found in reply["words"]
        ]

    def score(self, *, min_len: int | None = None) -> BoggleScore:
        """The totals of `words`. For many boards, `score_boards` is far quicker."""
        words = self.words(min_len=min_len)
        return BoggleScore(sum(found.points for found in words), len(words))

    def svg(self, word: BoggleWord | str | None = None) -> _svg.Svg:
        """A picture of the board, with a word traced on it. A notebook draws the result."""
        path = () if word is None else self._path_of(word)
        return _picture(self._rows, path)

    def _path_of(self, word: BoggleWord | str) -> Sequence[tuple[int, int]]:
        if isinstance(word, BoggleWord):
            return word.path
        for found in self.words(min_len=1):
            if found.word == word.lower():
                return found.path
        raise Error(f"{word!r} is not among this board's words", "query")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self._rows)

    def __repr__(self) -> str:
        words = "" if self._lexicon == Lexicon() else f", lexicon={self._lexicon!r}"
        return f"BoggleBoard({self._text!r}{words})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BoggleBoard):
            return NotImplemented
        return self._text == other._text and self._lexicon == other._lexicon

    def __hash__(self) -> int:
        return hash(self._text)


def score_boards(
    boards: Iterable[BoggleBoard | str],
    *,
    min_len: int | None = None,
    lexicon: Lexicon | None = None,
    threads: int | None = None,
) -> list[BoggleScore]:
    """Each board's totals, in order, without listing its words.

    >>> score_boards(["cat/###", "xx/xx"])
    [BoggleScore(points=1, words=1), BoggleScore(points=0, words=0)]

    All are scored with one list: `lexicon`, or else that of the first `BoggleBoard`.
    """
    if isinstance(boards, str):
        raise TypeError("boards must be several boards, such as a list, and not one")
    texts = []
    for board in boards:
        if isinstance(board, BoggleBoard):
            lexicon = board._lexicon if lexicon is None else lexicon
            texts.append(board._text)
        else:
            texts.append(board)
    scorer = _scorer(native_lexicon(lexicon), _length(min_len))
    return list(map(BoggleScore._make, scorer.score(texts, _checks.threads(threads))))


# A scorer keeps its trie, which takes as long to build as thousands of boards take to score.
_scorer = functools.lru_cache(maxsize=2)(_native.Scorer)


def _length(letters: int | None) -> int | None:
    return None if letters is None else _checks.whole("min_len", letters, 1, LONGEST_WORD)


def _picture(rows: Sequence[Sequence[str]], path: Sequence[tuple[int, int]]) -> _svg.Svg:
    dice = []
    faces = []
    for row, cells in enumerate(rows):
        for column, face in enumerate(cells):
            if face != "#":
                colour = _svg.MARKED_TILE if (row, column) in path else _svg.TILE
                dice.append(_svg.square(MARGIN + column, MARGIN + row, colour))
                faces.append(_svg.face(MARGIN + column, MARGIN + row, face.strip("[]")))
    points = " ".join(f"{MARGIN + column + 0.5:g},{MARGIN + row + 0.5:g}" for row, column in path)
    trace = (
        f'<polyline points="{points}" fill="none" stroke="#e2641c" stroke-opacity=".5" '
        'stroke-width=".16" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    title = "Boggle board: " + " / ".join(" ".join(row) for row in rows)
    size = len(rows[0]) + 2 * MARGIN, len(rows) + 2 * MARGIN
    return _svg.picture(title, *size, PIXELS_PER_CELL, [*dice, trace, *faces])
