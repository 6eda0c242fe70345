"""The examples in the manual and the docstrings run, and the stubs are true."""

import doctest
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import tilework

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_manual_prints_what_it_shows() -> None:
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert attempted > 30


def test_the_docstrings_print_what_they_show() -> None:
    names = [module.name for module in pkgutil.iter_modules(tilework.__path__, "tilework.")]
    outcomes = [doctest.testmod(importlib.import_module(name)) for name in ["tilework", *names]]
    assert sum(outcome.failed for outcome in outcomes) == 0
    assert sum(outcome.attempted for outcome in outcomes) > 15


def test_the_stubs_match_the_native_module() -> None:
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "tilework._native"], check=True)


def test_the_promised_names_are_these() -> None:
    def members(name: str) -> str:
        value = getattr(tilework, name)
        own = vars(value) if isinstance(value, type) else ()
        return " ".join([name, *sorted(member for member in own if not member.startswith("_"))])

    promised = Path(__file__).with_name("promised.txt").read_text().splitlines()
    assert [members(name) for name in tilework.__all__] == promised
