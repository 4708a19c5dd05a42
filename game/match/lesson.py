"""The guided round: a prepared deal whose first tricks teach the game."""

from dataclasses import dataclass

from game.match.match import Turn
from game.rules import Card, Round, Suit, deck
from game.rules.cards import Cards
from game.words import _

LEARNER = 0
DIE = Suit.HEARTS

_PLAYERS, _DEALER = 4, 1
_KEPT = "S2 S5 H2 H4 H7 C3 C8 P3 P12 P18"
_PASSES = ("S10 C10 D9 D10 P20", "C9 H9 H10 P17 P19", "S8 C7 H8 P15 P16", "S4 H1 C1 C5 P6")
_PLAYS = (
    *((1, "S6"), (2, "S9"), (3, "S3"), (0, "S5")),
    *((2, "P10"), (3, "P14"), (0, "P12"), (1, "P8")),
    *((3, "D5"), (0, "H7"), (1, "D8"), (2, "D2")),
    *((1, "D3"), (2, "D4"), (3, "D6"), (0, "P18")),
)


def _cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))


@dataclass(frozen=True)
class Lesson:
    moves: dict[tuple[int, Turn], Cards]  # by seat and turn, for as long as the lesson leads

    def tip(self, turn: Turn) -> str | None:
        closing = _(
            "That's the whole game! Finish the round your own way. If in doubt, ask for a hint."
        )
        return _tips().get(turn[1], closing if turn[1] <= len(_PLAYS) + _PLAYERS else None)


def lesson_round() -> Round:
    hands = [list(_cards(passed)) for passed in _PASSES]
    hands[LEARNER] += _cards(_KEPT)
    for seat, name in _PLAYS:
        hands[seat] += _cards(name) * (seat != LEARNER)
    rest = [card for card in deck(_PLAYERS) if not any(card in hand for hand in hands)]
    for card in rest:
        min(hands, key=len).append(card)
    return Round.start(tuple(map(tuple, hands)), _DEALER, pass_offset=1)


def lesson() -> Lesson:
    moves = {(seat, (1, 0)): _cards(passed) for seat, passed in enumerate(_PASSES)}
    moves |= {(seat, (1, number)): _cards(name) for number, (seat, name) in enumerate(_PLAYS, 1)}
    return Lesson(moves)


def _tips() -> dict[int, str]:
    """By the number of the card that the learner is to play; 0 is the pass."""
    return {
        0: _(
            "Points are bad, and high cards win the tricks that hold them. So first, pass the "
            "five starred cards to your neighbour."
        ),
        4: _(
            "Spades were led, so you must follow with a spade. The highest spade takes the trick. "
            "Plain cards cost nothing."
        ),
        7: _(
            "Each purple Payoo costs its number. Your 18 would take them all, so slip under the "
            "14 with your 12."
        ),
        10: _(
            "The die made your 7 of hearts the Papayoo: 40 points! You have no diamonds, so you "
            "may play anything. Throw it!"
        ),
        16: _("No diamonds again: that is why you passed them. Give away your dearest Payoo."),
    }
