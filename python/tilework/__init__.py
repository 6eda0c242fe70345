"""Anagrams, Scrabble and Boggle, word list included.

>>> import tilework
>>> tilework.Anagrams("dormitory").best(1)
['dirty room']
>>> print(tilework.Position(rack="EEIJKOR").best_move(by="score").score)
50
>>> tilework.BoggleBoard("oaan/etri/ihkr/iflv").words(min_len=7)[0].word
'hetaira'

`ask` answers every question that the web API does.
"""

from . import _native
from ._anagrams import Anagrams
from ._ask import ask
from ._boggle import BoggleBoard, BoggleScore, BoggleWord, score_boards
from ._error import Error
from ._game import Event, Game
from ._lexicon import Lexicon
from ._move import Advice, Move
from ._players import Bot, MatchResult, Player, play_match
from ._position import Position
from ._rules import Rules

__version__: str = _native.VERSION

__all__ = [
    "Advice",
    "Anagrams",
    "BoggleBoard",
    "BoggleScore",
    "BoggleWord",
    "Bot",
    "Error",
    "Event",
    "Game",
    "Lexicon",
    "MatchResult",
    "Move",
    "Player",
    "Position",
    "Rules",
    "ask",
    "play_match",
    "score_boards",
]
