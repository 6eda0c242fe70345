#!/usr/bin/env python3
"""Measures tilework beside peers that are already built, and prints the ratios as a table.

Runs alternate, on one thread, and each side's median CPU time counts. Answers are checked in the
same run. Inputs come from seeds unless files are given. A row is skipped if its peer is not.
"""

import argparse
import json
import os
import random
import re
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

Command = Sequence[object]
LEAST_SECONDS = 20


@dataclass
class Run:
    seconds: float
    output: str


def run(command: Command, text: str = "", folder: Path | None = None, keep: bool = True) -> Run:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    sink = subprocess.PIPE if keep else subprocess.DEVNULL
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=text, stdout=sink, stderr=subprocess.DEVNULL, text=True, cwd=folder, check=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Run(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout or "")


def reported(command: Command, folder: Path | None = None) -> Run:
    """A driver's last line is its answer, and the CPU seconds that it took after loading."""
    answer, seconds = run(command, folder=folder).output.split()[-2:]
    return Run(float(seconds), answer)


def on_the_clock(command: Command) -> Run:
    started = time.monotonic()
    run(command, keep=False)
    return Run(time.monotonic() - started, "")


def agree(ours: object, theirs: object, what: str) -> None:
    if ours != theirs:
        raise SystemExit(f"the two sides disagree on {what}: {ours} and {theirs}")


def column(text: str, number: int) -> list[str]:
    return [line.split("\t")[number] for line in text.splitlines() if not line.startswith("cgp")]


class Comparison:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.words = options.words or self.made("words", self.ours("words", "list").output)

    def ours(self, *words: object, keep: bool = True) -> Run:
        return run([self.options.tilework, "--threads", 1, *words], keep=keep)

    def made(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def row(
        self, work: str, peer: str, ours: Callable[[], Run], theirs: Callable[[], Run]
    ) -> tuple[str, str]:
        """Short runs are the least steady, so they go on for a while."""
        started = time.monotonic()
        pairs: list[tuple[Run, Run]] = []
        while len(pairs) < self.options.runs or time.monotonic() - started < LEAST_SECONDS:
            pairs.append((ours(), theirs()))
        mine, other = (statistics.median(pair[side].seconds for pair in pairs) for side in (0, 1))
        print(f"| {work} | {peer} | {mine:.3g} | {other:.3g} | {other / mine:.1f}x |", flush=True)
        return pairs[0][0].output, pairs[0][1].output

    def positions(self, given: Path | None, turns: range, games: int) -> list[str]:
        if given:
            return column(given.read_text(), 0)
        found = []
        for seed in range(games):
            self.ours(
                "scrabble",
                "selfplay",
                "equity",
                "equity",
                "--seed",
                seed,
                "--write",
                self.scratch / "game.gcg",
            )
            review = json.loads(self.ours("scrabble", "review", self.scratch / "game.gcg", "--json").output)
            found += [turn["cgp"] for turn in review["games"][0]["turns"] if turn["event"] in turns]
        return found

    def magpie(self, script: str, tables: str = "-wmp false -rit false") -> Run:
        settings = f"set -lex {self.options.magpie_lexicon} -threads 1 -seed 1 {tables}\n"
        command = [self.options.magpie, "set", "-mode", "sync", "-savesettings", "false"]
        return run(command, settings + script + "\n", self.options.magpie.parent.parent)

    def magpie_with_tables(self, script: str) -> Run:
        """With its word map and rack table, and without the time that it takes to load them."""
        loading, whole = (self.magpie(part, "-wmp true -rit true -ritmmap true") for part in ("", script))
        return Run(whole.seconds - loading.seconds, whole.output)

    def scrabble(self) -> None:
        options, games = self.options, 3000
        leaves = ("--leaves", options.magpie.parent.parent / f"data/lexica/{options.magpie_lexicon}.klv2")
        match = ("scrabble", "selfplay", "equity", "equity", "--games", games, "--seed", 1, "--json", *leaves)
        ours, theirs = self.row(
            f"Equity self-play, {games} games",
            "MAGPIE, rack table",
            lambda: self.ours(*match),
            lambda: self.magpie_with_tables(f"autoplay games {games}"),
        )
        their_scores = re.findall(r"Score: +(\S+) \S+ +(\S+)", theirs)[0]
        agree(
            abs(json.loads(ours)["players"][0]["mean_score"] - sum(map(float, their_scores)) / 2) < 5,
            True,
            "the mean score",
        )

        for number, cgp in enumerate(self.positions(options.sim_positions, range(9, 10), 3), 1):
            sim = ("scrabble", "sim", cgp, "--playouts", 20_000, "--keep-all", "--seed", 1, "--json", *leaves)
            flags = "-numplays 10 -plies 2 -iterations 20000 -minplayiterations 2000 -scondition none -threshold none -sr rr -sinfer false"
            script = f"set {flags}\ncgp {cgp}\ngen\nsim"
            ours, theirs = self.row(
                f"20,000 playouts, position {number}",
                "MAGPIE, rack table",
                partial(self.ours, *sim),
                partial(self.magpie_with_tables, script),
            )
            agree(json.loads(ours)["playouts"], int(re.findall(r"Iters: +(\d+)", theirs)[-1]), "the playouts")

    def every_play(self) -> None:
        cgps = self.made(
            "positions", "\n".join(self.positions(self.options.positions, range(100), 44)) + "\n"
        )
        driver = self.options.magpie_plays
        ours, theirs = self.row(
            "Every play",
            "MAGPIE, graph only",
            lambda: self.ours("scrabble", "count", "--file", cgps),
            lambda: reported([driver, cgps], driver.parent),
        )
        agree(sum(map(int, column(ours, 0))), int(theirs), "the number of plays")

    def endgames(self) -> None:
        rows = [line.split("\t") for line in self.options.endgames.read_text().splitlines()[1:]]
        ours = theirs = 0.0
        for cgp, value, *_ in rows:
            solved = self.ours("scrabble", "endgame", cgp, "--json")
            plies = min(25, 2 * (len(cgp.split()[1]) - 1) - 2)
            searched = self.magpie(f"set -ttfraction 0.01 -eplies {plies}\ncgp {cgp}\nendgame")
            agree([json.loads(solved.output)[key] for key in ("value", "proven")], [int(value), True], cgp)
            ours, theirs = (
                ours + solved.seconds,
                theirs + float(re.findall(r"time: ([\d.]+)s", searched.output)[-1]),
            )
        print(
            f"| {len(rows)} endgames, proven | MAGPIE, full depth | {ours:.3g} | {theirs:.3g} | {theirs / ours:.1f}x |",
            flush=True,
        )

    def boards(self) -> list[Path]:
        if self.options.boards:
            return list(self.options.boards)
        rng = random.Random(1)
        dense = "".join("".join(rng.choices("aeeinrsstlpd", k=16)) + "\n" for _ in range(10_000))
        rolled = [
            self.made(name, self.ours("boggle", "roll", "--dice", dice, "--count", count, "--seed", 1).output)
            for name, dice, count in (("dice-4x4", "modern", 100_000), ("dice-5x5", "big", 20_000))
        ]
        return [*rolled, self.made("dense-4x4", dense)]

    def boggle(self) -> None:
        score = ("boggle", "score", "--min-len", 3, "--words", self.words, "--file")
        for boards in self.boards():
            # The peers' loading is not counted, so ours is taken off: it is the time for a few boards.
            few = self.made("few", "".join(boards.read_text().splitlines(True)[:150]))

            def after_loading(boards: Path = boards, few: Path = few) -> Run:
                loading, whole = self.ours(*score, few), self.ours(*score, boards)
                return Run(whole.seconds - loading.seconds, whole.output)

            for driver in self.options.boggle_peer:
                ours, theirs = self.row(
                    f"Boggle, {boards.stem}",
                    driver.name,
                    after_loading,
                    partial(reported, [driver, self.words, boards]),
                )
                agree(sum(map(int, column(ours, 1))), int(theirs), "the points")

    def anagrams(self) -> None:
        phrase = "statue of liberty"
        sets = ("anagram", phrase, "--sets", "--words", self.words)
        for an in self.options.an:
            small = [an, "-d", self.words, "funeral"]
            agree(
                len(set(run(small).output.splitlines())),
                int(self.ours("anagram", "funeral", "--sets", "--count", "--words", self.words).output),
                "funeral",
            )
            self.row(
                f'All sets for "{phrase}"',
                str(an),
                lambda: self.ours(*sets, keep=False),
                partial(run, [an, "-d", self.words, phrase], keep=False),
            )
            for query in (
                "anagram funeral",
                "boggle solve oaanetriihkriflv",
                "scrabble moves --rack EEIJKOR",
            ):
                self.row(
                    f"`{query}`", f"{an} funeral", partial(self.ours, *query.split()), partial(run, small)
                )

    def threads(self) -> None:
        boards = self.made("many", max((boards.read_text() for boards in self.boards()), key=len) * 15)
        for name, job in (
            ("Self-play", ("scrabble", "selfplay", "equity", "equity", "--games", 30_000)),
            ("Boggle", ("boggle", "score", "--file", boards)),
        ):
            two, one = (
                partial(on_the_clock, [self.options.tilework, *job, "--threads", threads])
                for threads in (2, 1)
            )
            self.row(f"{name} on two threads, wall time", "ourselves on one", two, one)


def main() -> None:
    def path(text: str) -> Path:
        return Path(text).absolute()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tilework", type=path, default="target/release/tilework")
    parser.add_argument(
        "--magpie",
        type=path,
        help="its bin/magpie; the lexicon must hold our built-in words, and have a word map and a rack table",
    )
    parser.add_argument("--magpie-lexicon", default="NWLWN")
    parser.add_argument(
        "--magpie-plays",
        type=path,
        help="a driver that takes a file of CGP, and prints its plays and CPU seconds",
    )
    parser.add_argument(
        "--boggle-peer",
        type=path,
        action="append",
        default=[],
        help="a driver that takes a list and boards, and prints the points and CPU seconds",
    )
    parser.add_argument("--an", type=path, action="append", default=[])
    parser.add_argument("--words", type=path, help="the list for Boggle and anagrams")
    parser.add_argument("--boards", type=path, nargs="+")
    parser.add_argument("--positions", type=path)
    parser.add_argument("--sim-positions", type=path)
    parser.add_argument("--endgames", type=path, help="a heading, then a CGP and its value on each line")
    parser.add_argument("--threads", action="store_true", help="also compare two threads with one")
    parser.add_argument("--runs", type=int, default=3, help="the fewest runs of each side")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = os.environ["XDG_DATA_HOME"] = scratch
        comparison = Comparison(options, Path(scratch))
        print("| Work | Peer | Our seconds | Their seconds | Ratio |\n|---|---|---|---|---|")
        parts = [
            (options.magpie, comparison.scrabble),
            (options.magpie_plays, comparison.every_play),
            (options.magpie and options.endgames, comparison.endgames),
            (options.boggle_peer, comparison.boggle),
            (options.an, comparison.anagrams),
            (options.threads, comparison.threads),
        ]
        for wanted, measure in parts:
            if wanted:
                measure()


if __name__ == "__main__":
    main()
