"""Scrabble's tiles, board and rules."""

from __future__ import annotations

import json
import re
from typing import final

from . import _native
from ._error import Error


@final
class Rules:
    """A set of rules, which cannot be changed. Its name will do wherever one is taken.

    Keywords are the keys of a rules file, and replace those of the built-in set:

    >>> Rules("english", rack=8, bingo=35).rack_size
    8
    """

    __slots__ = ("_core",)
    _core: _native.Rules

    def __init__(self, base: str = "english", /, **changes: str | int | bool) -> None:
        if not changes:
            self._core = _native.Rules.named(base)
            return
        for key, value in changes.items():
            if not isinstance(value, str | int):
                raise TypeError(f"{key} must be text, a whole number or a bool, not {type(value).__name__}")
        # JSON's strings, numbers and bools are TOML's too.
        keys = {"base": base, **changes}
        lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()]
        try:
            self._core = _native.Rules.from_toml("\n".join(lines))
        except Error as error:
            raise Error(re.sub(r"^line \d+: ", "", str(error)), error.code) from None

    @classmethod
    def _of(cls, native: _native.Rules) -> Rules:
        rules = cls.__new__(cls)
        rules._core = native
        return rules

    @classmethod
    def from_toml(cls, text: str) -> Rules:
        """Reads the text of a rules file."""
        return cls._of(_native.Rules.from_toml(text))

    def toml(self) -> str:
        """The text of a rules file, with every key spelled out."""
        return self._core.to_toml()

    @property
    def name(self) -> str:
        """Only a label: rules are equal if all that they say is."""
        return self._core.name()

    @property
    def rack_size(self) -> int:
        """The number of tiles on a full rack."""
        return self._core.rack_size()

    @property
    def counts(self) -> dict[str, int]:
        """How many of each tile the set has, with `?` for the blank."""
        return {face: count for face, count, _ in self._core.tiles() if count}

    @property
    def values(self) -> dict[str, int]:
        """What each tile scores."""
        return {face: value for face, count, value in self._core.tiles() if count}

    @property
    def premiums(self) -> tuple[str, ...]:
        """The board's rows: `d`, `t` and `q` multiply a letter, `D`, `T` and `Q` a word, and `.` nothing."""
        return tuple(self._core.board())

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._core)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules.from_toml, (self.toml(),)

    def __repr__(self) -> str:
        if self._core.is_built_in():
            return f"Rules({self.name!r})"
        return f"<Rules {self.name!r}, edited>"


def native_rules(rules: Rules | str) -> _native.Rules:
    if isinstance(rules, str):
        return _native.Rules.named(rules)
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules or a name, not {type(rules).__name__}")
    return rules._core
