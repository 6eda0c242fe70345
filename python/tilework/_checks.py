"""Checks on arguments, so that a refusal names the argument and its limits."""

import operator
from collections.abc import Iterable

from ._error import Error

MOST_THREADS = 1024


def whole(name: str, value: int, least: int, most: int) -> int:
    """A number of any integer type, NumPy's too, that is within its limits."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise Error(f"{name} must be from {least:,} to {most:,}, not {number}", "limit")
    return number


def seed(value: int | None) -> int | None:
    return None if value is None else whole("seed", value, 0, 2**64 - 1)


def threads(value: int | None) -> int:
    """As the native module takes it, with 0 for every core."""
    return 0 if value is None else whole("threads", value, 1, MOST_THREADS)


def texts(name: str, values: Iterable[str]) -> list[str]:
    """Several strings. One string would otherwise pass for its letters."""
    if isinstance(values, str):
        raise TypeError(f"{name} must be several strings, such as a list, and not one")
    return list(values)
