"""Times the best move for each of 1,000 positions, called one by one from Python and from Rust.

cargo build --release --package tilework-py --example best_moves
python python/benchmark.py target/release/examples/best_moves
"""

import argparse
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from tilework import Game, Position

POSITIONS = 1000
RUNS = 15


def self_play() -> Iterator[str]:
    for seed in itertools.count():
        game = Game(seed=seed)
        while not game.is_over():
            yield game.position.cgp()
            game.push(game.position.best_move())


def time_python() -> None:
    """Does what the native program does."""
    lines = sys.stdin.read().splitlines()
    # The first pass only brings the word list into memory.
    for line in lines:
        Position(line).best_move()
    began = time.perf_counter()
    positions = [Position(line) for line in lines]
    read = time.perf_counter()
    moves = [position.best_move() for position in positions]
    print(read - began, time.perf_counter() - read)
    print(*moves, sep="\n")


def compare(native: str, lines: str) -> None:
    commands = [native], [sys.executable, __file__, native, "--child"]
    searching: tuple[list[float], list[float]] = [], []
    whole: tuple[list[float], list[float]] = [], []
    for _ in range(RUNS):
        answers = []
        for side, command in enumerate(commands):
            times, *moves = subprocess.check_output(command, input=lines, text=True).splitlines()
            to_read, to_search = map(float, times.split())
            searching[side].append(to_search)
            whole[side].append(to_read + to_search)
            answers.append(moves)
        if answers[0] != answers[1]:
            raise SystemExit("Rust and Python found different moves")
    for work, (rust, python) in {"searching": searching, "reading CGP and searching": whole}.items():
        ratio = statistics.median(ours / theirs for ours, theirs in zip(python, rust, strict=True))
        milliseconds = [1000 * statistics.median(times) for times in (rust, python)]
        print(f"{work}: Rust {milliseconds[0]:.1f} ms, Python {milliseconds[1]:.1f} ms, ratio {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("native", help="the best_moves example")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        time_python()
    else:
        compare(arguments.native, "\n".join(itertools.islice(self_play(), POSITIONS)))


if __name__ == "__main__":
    main()
