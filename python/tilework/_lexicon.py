"""Word lists."""

from __future__ import annotations

import os
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, final

from . import _checks, _native
from ._error import Error
from ._rules import Rules

MOST_MEGABYTES = 256

Alphabet: TypeAlias = str | Sequence[str] | Rules
"""A language's name, the letters in order, or the rules whose tiles have them."""


@final
class Lexicon:
    """A set of words, which cannot be changed. With no argument, it is the built-in English list.

    >>> "QI" in Lexicon()
    True
    >>> list(Lexicon(["tea", "Eat", "ate"]))
    ['ate', 'eat', 'tea']

    `alphabet` is a language's name, a list of letters in order, the `Rules` whose tiles have them, or
    `auto` for the words' own letters. An accent is dropped where the alphabet has no such letter.
    """

    __slots__ = ("_core",)
    _core: _native.Lexicon

    def __init__(self, words: Iterable[str] | None = None, *, alphabet: Alphabet = "english") -> None:
        if isinstance(words, str | os.PathLike):
            raise TypeError("Lexicon() takes a list of words; for a file, use Lexicon.read(path)")
        if words is not None:
            listed = list(words)
            if alphabet == "auto":
                alphabet = sorted(set(unicodedata.normalize("NFC", "".join(map(str.strip, listed)).lower())))
            self._core = _native.Lexicon.of_words(listed, _letters(alphabet))
        elif alphabet == "english":
            self._core = _BUILT_IN
        else:
            raise Error("the built-in list is English; give the words of another alphabet", "alphabet")

    @classmethod
    def _of(cls, native: _native.Lexicon) -> Lexicon:
        lexicon = cls.__new__(cls)
        lexicon._core = native
        return lexicon

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str],
        *,
        alphabet: Alphabet | None = None,
        column: str | int | None = None,
        encoding: str | None = None,
        names: bool = False,
    ) -> Lexicon:
        """Reads a file in any format that the command's `--words` takes, with the options of the same names.

        Whatever had to be guessed or skipped comes as a warning.
        """
        most_bytes = MOST_MEGABYTES << 20
        with open(path, "rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise Error(f"{path} is over the limit of {MOST_MEGABYTES} MB", "limit")
        letters = None if alphabet is None else _letters(alphabet)
        heading = None if column is None else str(column)
        try:
            native, remarks = _native.Lexicon.of_file(content, letters, heading, encoding, names)
        except Error as error:
            raise Error(f"{path}: {error}", error.code) from None
        for remark in remarks:
            warnings.warn(f"{path}: {remark}", stacklevel=2)
        return cls._of(native)

    @classmethod
    def installed(cls, name: str) -> Lexicon:
        """The list that `tilework words add` installed under this name."""
        return cls._of(_native.Lexicon.installed(name))

    @property
    def letters(self) -> tuple[str, ...]:
        """The alphabet, in order."""
        return tuple(self._core.letters())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._core.contains(word)

    def __iter__(self) -> Iterator[str]:
        return iter(self._core.words())

    def __len__(self) -> int:
        return self._core.size()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self._core.fingerprint() == other._core.fingerprint() and self.letters == other.letters

    def __hash__(self) -> int:
        return self._core.fingerprint()

    def __reduce__(self) -> tuple[object, ...]:
        image = self._core.image()
        return (Lexicon, ()) if image is None else (_of_image, (image,))

    def __copy__(self) -> Lexicon:
        return self

    def __deepcopy__(self, memo: object) -> Lexicon:
        return self

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words, {self._core.language()}>"


_BUILT_IN = _native.Lexicon.built_in()


def native_lexicon(lexicon: Lexicon | None) -> _native.Lexicon:
    if lexicon is None:
        return _BUILT_IN
    if not isinstance(lexicon, Lexicon):
        raise TypeError(f"lexicon must be a Lexicon, not {type(lexicon).__name__}")
    return lexicon._core


def native_if_given(lexicon: Lexicon | None) -> _native.Lexicon | None:
    return None if lexicon is None else native_lexicon(lexicon)


def _of_image(image: bytes) -> Lexicon:
    return Lexicon._of(_native.Lexicon.of_image(image))


def _letters(alphabet: Alphabet) -> str | list[str] | _native.Rules:
    if isinstance(alphabet, Rules):
        return alphabet._core
    return alphabet if isinstance(alphabet, str) else _checks.texts("alphabet", alphabet)
