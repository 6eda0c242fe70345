"""Searches let other threads run, and stop on Ctrl-C."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator

import pytest

from tilework import Anagrams, Bot, Position, ask, play_match, score_boards

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="native threads are listed in /proc")

LONG_PHRASE = "the quick brown fox jumps over the lazy dog again and again"
FOR_EVER = 10**6


def threads() -> set[str]:
    return set(os.listdir("/proc/self/task"))


def eventually(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not is_so():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


@pytest.fixture(autouse=True)
def ctrl_c_raises() -> Iterator[None]:
    """A shell's background job starts with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "search",
    [
        lambda: Position(rack="AEINRST").analyse(1000, seconds=FOR_EVER),
        lambda: Bot("sim", playouts=50_000_000)(Position(rack="AEINRTU")),
        lambda: ask("scrabble/sim", rack="AEINRST", playouts=50_000_000, seconds=FOR_EVER),
        lambda: play_match("sim", "sim", 10_000_000),
        lambda: play_match("sim", Position.best_move, 10_000_000),
        lambda: next(Anagrams(LONG_PHRASE + " qqq", min_len=5)),
        lambda: Anagrams(LONG_PHRASE).best(),
        lambda: score_boards(["streaedlpn" * 10] * 1_000_000),
    ],
    ids=["analyse", "bot", "ask", "match", "function", "anagrams", "best", "boggle"],
)
def test_another_thread_can_interrupt_a_search_which_then_ends(search: Callable[[], object]) -> None:
    before = threads()

    def interrupt() -> None:
        eventually(lambda: threads() - before - {str(threading.get_native_id())})
        os.kill(os.getpid(), signal.SIGINT)

    other = threading.Thread(target=interrupt)
    with pytest.raises(KeyboardInterrupt):
        other.start()
        search()
    other.join()
    eventually(lambda: threads() <= before)


def test_dropping_anagrams_ends_their_search() -> None:
    before = threads()
    anagrams = Anagrams("william shakespeare")
    next(anagrams)
    assert threads() - before
    del anagrams
    eventually(lambda: threads() <= before)


def test_python_can_end_while_searches_go_on() -> None:
    script = """if True:
        import threading, tilework
        anagrams = tilework.Anagrams("william shakespeare")
        next(anagrams)
        has_begun = threading.Event()
        def player(position):
            has_begun.set()
            return position.best_move()
        threading.Thread(target=tilework.play_match, args=(player, "equity", 10**7), daemon=True).start()
        has_begun.wait()
    """
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")
