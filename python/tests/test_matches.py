"""Bots, and functions as players."""

import threading

import pytest

from tilework import Bot, Error, Lexicon, Move, Position, Rules, play_match


def test_a_function_that_plays_as_a_bot_does_gets_its_result() -> None:
    as_bots = play_match("equity", "easy", 10, seed=4)
    assert play_match(Position.best_move, "easy", 10, seed=4) == as_bots
    assert (
        play_match("easy", lambda position: str(position.best_move()), 10, seed=4).wins == as_bots.wins[::-1]
    )


def test_functions_run_on_the_callers_thread_and_see_one_rack() -> None:
    lexicon = Lexicon(word for word in Lexicon() if len(word) < 4)
    rules = Rules(rack=5)
    seen: list[tuple[int, Position]] = []

    def watcher(position: Position) -> Move:
        seen.append((threading.get_ident(), position))
        return position.best_move()

    assert play_match(watcher, watcher, 2, rules=rules, lexicon=lexicon, seed=1, threads=4).games == 2
    assert {thread for thread, _ in seen} == {threading.get_ident()}
    assert {(position.rules, position.lexicon) for _, position in seen} == {(rules, lexicon)}
    assert all(position.cgp().split()[1].endswith("/") for _, position in seen if position.bag_size)


def test_a_functions_exception_comes_out_with_its_traceback() -> None:
    calls = []

    def faulty(position: Position) -> Move:
        calls.append(position)
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine") as raised:
        play_match("equity", faulty)
    assert raised.traceback[-1].name == "faulty"
    assert len(calls) == 1


def test_a_functions_bad_move_is_explained() -> None:
    def cheat(position: Position) -> str:
        return "8H ZZZ"

    with pytest.raises(Error, match=r"the player cheat chose '8H ZZZ': .* missing .*position was '15/"):
        play_match(cheat, "equity")
    with pytest.raises(TypeError, match="must return a Move or its notation, and returned None"):
        play_match(lambda position: None, "equity")  # type: ignore[arg-type, return-value]


def test_a_bots_seed_fixes_its_choice() -> None:
    position = Position(rack="AEINRST")
    assert Bot("random", seed=1)(position) == Bot("random", seed=1)(position)
    assert len({Bot("random", seed=seed)(position) for seed in range(10)}) > 1
    assert position.is_legal(Bot("sim", playouts=50)(position))
