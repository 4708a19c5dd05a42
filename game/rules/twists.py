"""The twists, and what cards and tricks cost under them. Any of them go together."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from game.rules.cards import PAPAYOOS, Card, Cards, Suit, deck


class Twist(StrEnum):
    TWO_PAPAYOOS = "two-papayoos"
    EARLY_DIE = "early-die"
    HEALING_PAYOO = "healing-payoo"
    DEAR_LAST_TRICK = "dear-last-trick"
    SOUR_HEARTS = "sour-hearts"
    TOLL = "toll"


Twists = frozenset[Twist]

HEALER = Card(Suit.PAYOO, 10)  # of middling rank, so that it can be both caught and won with
HEALING_POINTS = 50
HEART_POINTS = 5
LAST_TRICK_POINTS = 50
TOLL_POINTS = 5

TWINS = dict(zip(PAPAYOOS, reversed(PAPAYOOS), strict=True))  # spades and clubs; the two reds

_REPRICED = {
    Twist.HEALING_PAYOO: {HEALER: -HEALING_POINTS},
    Twist.SOUR_HEARTS: {card: HEART_POINTS for card in deck(3) if card.suit is Suit.HEARTS},
}


def papayoos(twists: Twists, rolled: Card | None) -> Cards:
    if rolled is None:
        return ()
    return (rolled, TWINS[rolled]) if Twist.TWO_PAPAYOOS in twists else (rolled,)


@cache
def card_costs(twists: Twists, rolled: Card | None, papayoo_points: int) -> Mapping[Card, int]:
    """A Papayoo's points come on top of its card's, so the die never changes a round's total."""
    costs = {card: card.points(None) for card in deck(3)}
    for twist in twists:
        costs |= _REPRICED.get(twist, {})
    return costs | {card: costs[card] + papayoo_points for card in papayoos(twists, rolled)}


@cache
def trick_fees(twists: Twists, players: int) -> tuple[int, ...]:
    """What each trick of a round costs apart from its cards."""
    fees = [TOLL_POINTS * (Twist.TOLL in twists)] * (len(deck(players)) // players)
    fees[-1] += LAST_TRICK_POINTS * (Twist.DEAR_LAST_TRICK in twists)
    return tuple(fees)
