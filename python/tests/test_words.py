"""Word lists, anagrams, Boggle and `ask`."""

import itertools
from pathlib import Path

import pytest

from tilework import Anagrams, BoggleBoard, Error, Lexicon, Position, Rules, ask, score_boards

TEA = Lexicon(["tea", "eat", "ate", "at"])


def test_a_lexicon_is_a_set_of_words_in_any_case() -> None:
    assert (len(TEA), list(TEA)) == (4, ["at", "ate", "eat", "tea"])
    assert "TEA" in TEA
    assert not any(stranger in TEA for stranger in ("te", "", "t3a", 5, None))
    assert Lexicon(Lexicon()) == Lexicon()


def test_an_alphabet_can_be_named_listed_or_found() -> None:
    assert list(Lexicon(["año"], alphabet="spanish")) == ["año"]
    assert list(Lexicon(["ab", "ba"], alphabet=["b", "a"])) == ["ba", "ab"]
    assert Lexicon(["Мир\n"], alphabet="auto").letters == ("и", "м", "р")
    assert "ch" in Lexicon(["ocho"], alphabet=Rules("spanish")).letters


def test_a_bad_word_is_named() -> None:
    with pytest.raises(Error, match=r"words\[1\]: '4'"):
        Lexicon(["ok", "b4"])
    with pytest.raises(TypeError, match=r"Lexicon\.read"):
        Lexicon("words.txt")


def test_a_file_is_read_with_a_warning_for_what_was_skipped(home: Path) -> None:
    (home / "words.txt").write_text("ate\neat\ntea\nat\nr2d2\n")
    with pytest.warns(UserWarning, match=r"words\.txt: .*skipped"):
        assert Lexicon.read("words.txt") == TEA


def test_a_file_that_cannot_be_used_is_refused(home: Path) -> None:
    with pytest.raises(FileNotFoundError):
        Lexicon.read("missing")
    with (home / "huge").open("wb") as file:
        file.truncate(300 << 20)
    with pytest.raises(Error, match="limit of 256 MB"):
        Lexicon.read(home / "huge")


def test_anagrams_are_found_as_they_are_read() -> None:
    anagrams = Anagrams("william shakespeare")
    first = list(itertools.islice(anagrams, 5000))
    assert len(set(first)) == 5000
    assert next(anagrams) not in first
    assert anagrams.count() > 10**12


def test_anagrams_keep_to_their_conditions() -> None:
    anagrams = Anagrams("teaat", lexicon=TEA, sets=True, exclude={"ate"})
    assert sorted(sorted(line.split()) for line in anagrams) == [["at", "eat"], ["at", "tea"]]
    assert (anagrams.count(), list(anagrams)) == (2, [])
    assert (list(Anagrams("qq")), Anagrams("qq").best()) == ([], [])


def test_a_bad_phrase_is_refused_before_it_is_read() -> None:
    with pytest.raises(Error, match="120"):
        Anagrams("a" * 200)
    with pytest.raises(TypeError, match="include must be several"):
        Anagrams("dormitory", include="room")


def test_a_boggle_word_follows_its_path() -> None:
    board = BoggleBoard.roll(min_words=100, seed=1)
    assert len(board.words()) >= 100
    for found in board.words():
        assert "".join(board.rows[row][column] for row, column in found.path).lower() == found.word
    assert BoggleBoard(str(board)) == board


def test_a_batch_scores_as_single_boards_do() -> None:
    boards = [BoggleBoard.roll(dice, seed=seed) for seed in range(10) for dice in ("classic", "big")]
    assert score_boards(boards * 500, threads=3) == [board.score() for board in boards] * 500
    assert score_boards(iter(boards), min_len=5) == [board.score(min_len=5) for board in boards]
    assert score_boards([BoggleBoard("teas", lexicon=TEA)]) == score_boards(["teas"], lexicon=TEA) == [(3, 3)]


def test_a_bad_board_in_a_batch_is_named() -> None:
    with pytest.raises(Error, match=r"boards\[9000\]") as raised:
        score_boards(["abcd"] * 9000 + ["abc"], threads=2)
    assert raised.value.code == "board"


def test_ask_takes_the_modules_own_values() -> None:
    rules = Rules(rack=3, bingo=100)
    move = Position(rack="AET").parse_move("8G AT")
    reply = ask("scrabble/moves", rack="AET", list=TEA, rules=rules, top=1, by="score", moves=[move])
    assert [found["score"] for found in reply["moves"]] == [106, 4]


def test_ask_passes_a_seed_to_a_route_that_deals() -> None:
    assert ask("boggle/solo", seed=7) == ask("boggle/solo", seed="7") != ask("boggle/solo", seed=8)
    assert ask("scrabble/puzzle", seed=7) != ask("scrabble/puzzle", seed=8)


def test_ask_raises_the_routes_error() -> None:
    with pytest.raises(Error, match="no such question") as raised:
        ask("scrabble/nothing")
    assert raised.value.code == "not_found"
    with pytest.raises(Error, match="unknown field `rak`"):
        ask("scrabble/moves", rak="A")
