"""The tests are of the installed package, and each has a home folder of its own."""

import shutil
import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path

import pytest

Command = Callable[..., str]


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    for name in ("HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def program() -> str:
    """The command that was installed with the module."""
    found = shutil.which("tilework", path=sysconfig.get_path("scripts"))
    assert found
    return found


@pytest.fixture
def command(program: str) -> Command:
    """Runs it, and gives its output."""
    return lambda *args, stdin="": subprocess.check_output([program, *args], input=stdin, encoding="utf-8")
