"""Every question of the web API, by name."""

import functools
import json
import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeVar

from . import _checks, _native
from ._lexicon import Lexicon, native_if_given
from ._move import Move
from ._rules import Rules

T = TypeVar("T")

# These deal from a seed, so it is one of their fields.
ROUTES_WITH_A_SEED = ("scrabble/puzzle", "boggle/solo")


def ask(
    route: str,
    /,
    *,
    seed: int | str | None = None,
    threads: int | None = None,
    allow_slurs: bool = False,
    **fields: object,
) -> dict[str, Any]:
    """The reply of a route under `/api/v1` to these fields, as plain dicts and lists.

    >>> ask("anagram/count", letters="dormitory", max_words=1)
    {'count': '1'}

    `list` is a `Lexicon` or the name of an installed list, and `rules` is a `Rules` or a name.
    `seed`, `threads` and `allow_slurs` are the command's options of those names.
    """
    # Replies give seeds as text.
    number = _checks.seed(int(seed) if isinstance(seed, str) else seed)
    if number is not None and route.endswith(ROUTES_WITH_A_SEED):
        fields["seed"] = str(number)
    answerer = service(_take(fields, "list", Lexicon), _take(fields, "rules", Rules), number, allow_slurs)
    reply: dict[str, Any] = json.loads(answerer.ask(route, to_json(fields), _checks.threads(threads)))
    return reply


def _take(fields: dict[str, object], name: str, kind: type[T]) -> T | None:
    """Removes and returns a field, if it is of this type."""
    value = fields.get(name)
    if not isinstance(value, kind):
        return None
    del fields[name]
    return value


def service(
    lexicon: Lexicon | None, rules: Rules | None = None, seed: int | None = None, allow_slurs: bool = False
) -> _native.Service:
    return _service(native_if_given(lexicon), None if rules is None else rules._core, seed, allow_slurs)


# A service keeps its engines, which may be large, so only a few are kept.
_service = functools.lru_cache(maxsize=4)(_native.Service)


def to_json(fields: dict[str, object]) -> str:
    return json.dumps(fields, default=_plain, allow_nan=False)


def _plain(value: object) -> object:
    if isinstance(value, Move):
        return value.notation
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes | Lexicon):
        return list(value)
    raise TypeError(f"a field cannot be a {type(value).__name__}")
