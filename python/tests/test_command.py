"""The wheel's command, and its agreement with the module."""

import importlib.metadata
import json
import subprocess
from pathlib import Path

import pytest
from conftest import Command

import tilework
from tilework import Anagrams, BoggleBoard, Lexicon


def test_it_is_the_program_itself_and_needs_no_python(program: str, command: Command) -> None:
    assert not Path(program).read_bytes().startswith(b"#!")
    assert command("--version") == f"tilework {tilework.__version__}\n"
    assert importlib.metadata.version("tilework") == tilework.__version__
    assert subprocess.run([program, "words", "check", "qz"], check=False).returncode == 1


def test_the_licences_of_the_data_and_the_crates_are_installed() -> None:
    names = {file.name for file in importlib.metadata.files("tilework") or []}
    assert {"WORDNIK-LICENSE", "SCOWL-COPYRIGHT", "WORDNET-LICENSE", "SPHINX-LICENSE"} <= names
    assert {"LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY.txt"} <= names


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("scrabble/moves", {"rack": "EEIJKO?", "rules": "wwf"}),
        ("scrabble/sim", {"rack": "EEIJKOR", "playouts": 100}),
        ("anagram/best", {"letters": "dormitory", "exclude": ["room"]}),
        ("boggle/solve", {"board": "oaanetriihkriflv"}),
        ("words/find", {"pattern": "q??"}),
    ],
)
def test_ask_gives_the_same_replies(command: Command, route: str, fields: dict[str, str]) -> None:
    reply = command("ask", "--seed", "3", stdin=json.dumps({"ask": route, **fields}))
    assert tilework.ask(route, seed=3, threads=None, allow_slurs=False, **fields) == json.loads(reply)


def test_anagrams_come_in_the_same_order(command: Command) -> None:
    assert list(Anagrams("astronomer")) == command("anagram", "astronomer").splitlines()


def test_a_seed_gives_the_same_roll(command: Command) -> None:
    rolled = json.loads(command("boggle", "roll", "--dice", "big", "--seed", "5", "--json"))
    assert BoggleBoard.roll("big", seed=5) == BoggleBoard(rolled["board"])


def test_a_seed_gives_the_same_match(command: Command) -> None:
    report = json.loads(command("scrabble", "selfplay", "equity", "easy", "--games=10", "--seed=5", "--json"))
    result = tilework.play_match("equity", "easy", 10, seed=5)
    assert list(result.wins) == [player["wins"] for player in report["players"]]
    assert list(result.mean_scores) == pytest.approx([player["mean_score"] for player in report["players"]])


def test_lists_that_it_installs_can_be_used_by_name(command: Command, home: Path) -> None:
    (home / "list.csv").write_text("polski,english\nżółw,turtle\nkot,cat\n", encoding="windows-1250")
    reading = "--alphabet=polish", "--column=polski", "--encoding=windows-1250"
    command("words", "add", "pets", "list.csv", *reading)
    assert list(Lexicon.installed("pets")) == ["kot", "żółw"]
    assert tilework.ask("words/lists") == json.loads(command("ask", stdin='{"ask": "words/lists"}'))
    assert tilework.ask("anagram/list", letters="tok", list="pets")["solutions"] == [{"words": ["kot"]}]

    command("words", "remove", "pets")
    with pytest.raises(tilework.Error, match='no list called "pets" is installed'):
        Lexicon.installed("pets")
