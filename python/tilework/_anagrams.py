"""Anagrams of one word or many."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any, final

from . import _checks, _native
from ._ask import service, to_json
from ._error import Error
from ._lexicon import Lexicon

MOST_BEST = 1_000_000


@final
class Anagrams(Iterator[str]):
    """An iterator over a phrase's anagrams: fewest words first, and then alphabetical.

    They are found as they are read, so there may be any number.

    >>> next(Anagrams("raziber"))
    'bizarre'

    `?` is any letter. With `sets`, each set of words comes once, and not in every order. `include`
    and `exclude` are words that must and must not be used, and `common` keeps to everyday words.
    """

    def __init__(
        self,
        phrase: str,
        *,
        lexicon: Lexicon | None = None,
        sets: bool = False,
        min_len: int | None = None,
        max_len: int | None = None,
        max_words: int | None = None,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
        common: bool = False,
    ) -> None:
        self._service = service(lexicon)
        self._fields: dict[str, object] = {
            "letters": phrase,
            "sets": sets,
            "min_len": min_len,
            "max_len": max_len,
            "max_words": max_words,
            "include": _checks.texts("include", include),
            "exclude": _checks.texts("exclude", exclude),
            "common": common,
        }
        self._lines = _lines(_native.Listing(self._service, to_json(self._fields)))

    def __next__(self) -> str:
        return next(self._lines)

    def count(self) -> int:
        """How many there are in all, worked out without listing them."""
        count = self._ask("anagram/count")["count"]
        if count is None:
            raise Error("there are too many anagrams to count", "limit")
        return int(count)

    def best(self, count: int = 10) -> list[str]:
        """The sets of words that read best, best first."""
        reply = self._ask("anagram/best", limit=_checks.whole("count", count, 1, MOST_BEST))
        if not reply["complete"]:
            raise Error("ranking these anagrams needs too much memory; ask for fewer", "limit")
        return [" ".join(solution["words"]) for solution in reply["solutions"]]

    def _ask(self, route: str, **more: object) -> Any:
        return json.loads(self._service.ask(route, to_json(self._fields | more), 1))

    def __repr__(self) -> str:
        return f"<Anagrams of {self._fields['letters']!r}>"


def _lines(listing: _native.Listing) -> Iterator[str]:
    try:
        while lines := listing.more():
            yield from lines
    finally:
        # A traceback may keep the listing alive for long after Ctrl-C.
        listing.close()
