"""The rules of Papayoo, on the standard library alone. The names listed here are public."""

from game.rules.cards import Card, Suit, deck
from game.rules.game import Game, Limit
from game.rules.moves import Deal, Discard, End, IllegalMove, Play, Reason, Roll
from game.rules.round import Round
from game.rules.trick import Trick
from game.rules.view import Phase, View

__all__ = [
    "Card",
    "Deal",
    "Discard",
    "End",
    "Game",
    "IllegalMove",
    "Limit",
    "Phase",
    "Play",
    "Reason",
    "Roll",
    "Round",
    "Suit",
    "Trick",
    "View",
    "deck",
]
