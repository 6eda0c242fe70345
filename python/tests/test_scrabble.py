"""Positions and games."""

from collections.abc import Callable

import pytest

from tilework import Bot, Error, Game, Lexicon, Position, Rules


def played_until(is_done: Callable[[Game], bool], game: Game) -> Game:
    while not is_done(game):
        game.push(game.position.best_move())
    return game


def test_a_move_says_what_it_does() -> None:
    position = Position().after("8G CAT").with_rack("?AEIOOS")
    move = position.parse_move("J7 aS")
    assert (move.score, move.leave, move.words) == (7, "AEIOO", ("AS", "CATS"))
    assert move.tiles == ((6, 9, "a"), (7, 9, "S"))
    assert position.after(move).board[6][9] == "a"
    assert position.board[6][9] == ""


def test_every_legal_move_reads_back_and_the_best_come_first() -> None:
    position = Position().after("8G CAT").with_rack("?EIQRSU")
    moves = position.legal_moves()
    assert len(moves) == len(set(moves)) > 1000
    assert [position.parse_move(str(move)) for move in moves] == moves
    assert moves[:5] == position.legal_moves(5)
    assert moves[0] == position.best_move()
    assert position.best_move(by="score").score == max(move.score for move in moves)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("8D JOKRE", "not in the word list"), ("8H QI", "missing Q"), ("1A JOKE", "centre"), ("", "no move")],
)
def test_an_illegal_move_is_refused_and_changes_nothing(text: str, cause: str) -> None:
    game = Game.from_gcg("#player1 a A\n#player2 b B\n#rack1 EEIJKOR\n")
    before = game.copy()
    assert not game.position.is_legal(text)
    for make in (game.position.parse_move, game.position.after, game.push):
        with pytest.raises(Error, match=cause):
            make(text)
    assert game == before


def test_a_game_is_played_out_and_taken_back() -> None:
    game = played_until(Game.is_over, Game(["Ann", "Bo", "Cy"], seed=2))
    assert game.turn is None
    assert game.scores[game.winners[0]] == max(game.scores)
    assert tuple(sum(e.score for e in game.events if e.seat == seat) for seat in range(3)) == game.scores
    with pytest.raises(Error, match="the game is over"):
        game.push("-")
    while game.events:
        game.pop()
    assert game == Game(["Ann", "Bo", "Cy"], seed=2)
    with pytest.raises(IndexError):
        game.pop()


def test_a_phony_stands_until_it_is_challenged() -> None:
    game = Game(rules=Rules(challenge="double"), seed=1)
    score = game.push(f"8H {game.position.rack}").score
    assert game.scores == (score, 0)
    assert game.challenge()
    assert (game.scores, game.events[-1].notation) == ((0, 0), "--")
    game.push(game.position.best_move())
    assert not game.challenge()
    # The last play waits to be accepted, which the best move then does.
    assert played_until(Game.is_over, game).winners


def test_a_record_in_any_encoding_is_read_with_its_faults() -> None:
    record = "#player1 zoe Zoë\r\n#player2 bo Bo\r\n>zoe: EEIJKOR 8D JOKER +50 50\r\n"
    with pytest.warns(UserWarning, match="line 3"):
        game = Game.from_gcg(record.encode("utf-16"))
    assert (game.names, game.scores, game.turn) == (("Zoë", "Bo"), (50, 0), 1)


def test_an_endgame_is_proven_and_its_line_gives_its_value() -> None:
    game = played_until(lambda game: game.position.bag_size == 0, Game(seed=1))
    game.push(game.position.best_move())
    mover = game.turn
    assert mover is not None
    lead = game.scores[mover] - game.scores[1 - mover]
    best = game.position.analyse(1, seconds=600)[0]
    for move in best.line:
        game.push(move)
    assert best.proven
    assert game.scores[mover] - game.scores[1 - mover] == lead + best.equity


def test_an_analysis_judges_the_moves_that_it_is_asked_about() -> None:
    advice = Position(rack="EEIJKOR").analyse(1, moves=["8G RE"], seconds=0.1)
    assert len(advice) == 2
    assert advice[1].move.notation == "8G RE"


def test_rules_are_edited_by_keyword() -> None:
    rules = Rules(tiles="A 20/1, T 20/2", board="...\n.T.\n...", rack=2, bingo=0)
    assert (rules.counts, rules.values) == ({"A": 20, "T": 20}, {"A": 1, "T": 2})
    assert rules.premiums == ("...", ".T.", "...")
    assert Position(rack="AT", rules=rules).best_move(by="score").score == 9
    with pytest.raises(Error, match=r"^unknown field `rak`"):
        Rules(rak=8)


def test_another_language_needs_its_own_words() -> None:
    with pytest.raises(Error, match="french alphabet as lexicon="):
        Game(rules="french")
    with pytest.raises(Error, match="alphabet"):
        Position(rules="polish", lexicon=Lexicon())


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Position(rack="ZZ"), "2 of Z"),
        (lambda: Position("AEINRST"), "four fields"),
        (lambda: Position().legal_moves(0), "top must be from 1"),
        (lambda: Position().analyse(seconds=float("nan")), "seconds"),
        (lambda: Position().analyse(threads=10**6), "threads"),
        (lambda: Game(["Ann"]), "2 to 4 players"),
        (lambda: Game(seed=-1), "seed must be from 0"),
        (lambda: Bot("grandmaster"), "choose from random"),
    ],
)
def test_bad_input_is_named(attempt: Callable[[], object], cause: str) -> None:
    with pytest.raises(Error, match=cause):
        attempt()
