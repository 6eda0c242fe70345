"""Equality, copies, pickles and pictures."""

import copy
import multiprocessing
import pickle
from xml.etree import ElementTree

import pytest

from tilework import BoggleBoard, Bot, Error, Game, Lexicon, Position, Rules, _svg, play_match

SPANISH = Lexicon(["año", "chorro"], alphabet="spanish")


def midgame(rules: Rules | str) -> Game:
    game = Game(["Ann", "Bo Peep", "Cy"], rules=rules, seed=3)
    for _ in range(7):
        game.push(game.position.best_move())
    return game


VALUES = [
    Lexicon(),
    SPANISH,
    Lexicon(["año", "chorro"], alphabet="auto"),
    Rules(),
    Rules("wwf"),
    Rules(bingo=1, name="club"),
    Position(),
    Position(rack="A"),
    Position(rack="A", lexicon=Lexicon(["aa"])),
    Position(rack="[CH]Ñ", rules="spanish", lexicon=SPANISH),
    midgame("super").position,
    midgame(Rules("wwf", rack=8, challenge="double", name="club")).position,
    Position(rack="EEIJKOR").best_move(),
    Position(rack="EEIJKOR").analyse(1, seconds=0)[0],
    midgame("english").events[0],
    BoggleBoard("abcd"),
    BoggleBoard("abcd", lexicon=SPANISH),
    BoggleBoard("teas").words()[0],
    BoggleBoard("teas").score(),
    Bot("sim", playouts=5),
    play_match("best", "random", 2),
]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_equals_its_copies_and_no_other(value: object) -> None:
    for twin in copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value)):
        assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
    assert VALUES.count(value) == 1


@pytest.mark.parametrize(
    "value", [midgame("wwf").position, BoggleBoard("q[th]/#a"), Rules("wwf"), Bot("easy")]
)
def test_a_repr_makes_the_value_again(value: object) -> None:
    assert eval(repr(value)) == value


def test_a_copied_game_has_the_same_bag_and_goes_its_own_way() -> None:
    game = midgame(Rules(challenge="single"))
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    move = game.push(game.position.best_move())
    for twin in twins:
        assert twin != game
        twin.push(move)
        assert (twin, twin.gcg()) == (game, game.gcg())
    with pytest.raises(TypeError):
        hash(game)


def test_positions_moves_and_errors_cross_between_processes() -> None:
    positions = [midgame("wwf").position, Position(rack="AÑO", rules="spanish", lexicon=SPANISH)]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(Bot(), positions) == [position.best_move() for position in positions]
        with pytest.raises(Error, match="no set of rules") as raised:
            pool.apply(Rules, ("chess",))
    assert raised.value.code == "rules"


def texts_in(svg: str) -> list[str]:
    return [text.text or "" for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_picture_has_the_board_the_rack_and_the_move() -> None:
    position = Position().after("8H QUIZ").with_rack("?X")
    assert {"Q", "Z", "X", "?", "3W"} <= set(texts_in(position._repr_svg_()))
    with_move = texts_in(position.svg("J8 .t"))
    assert "t" in with_move
    assert "?" not in with_move


def test_text_in_a_picture_stays_text() -> None:
    # No alphabet can have these signs, so they go straight to what draws every tile.
    markup = "</title><b>&"
    assert texts_in(_svg.picture(markup, 1, 1, 1, [_svg.face(0, 0, markup)])) == [markup]


def test_a_boggle_picture_traces_a_word() -> None:
    board = BoggleBoard("qi/t#")
    assert texts_in(board._repr_svg_()) == ["Qu", "I", "T"]
    trace = ElementTree.fromstring(board.svg("QUIT")).find("{*}polyline")
    assert trace is not None
    assert len(trace.attrib["points"].split()) == 3
    with pytest.raises(Error, match="not among"):
        board.svg("cat")
