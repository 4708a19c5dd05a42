"""The expert's choice, with a reason that is a fact of the position."""

from dataclasses import dataclass
from enum import Enum, auto

from game.ai.costs import without_free_papayoo
from game.ai.levels import make_bot
from game.ai.sides import is_partner, possible_takers
from game.ai.weighing import Weighing
from game.rules import Card, Phase, Suit, View
from game.rules.cards import PAPAYOO_RANK, PLAIN_SUITS, Cards

HIGH_PAYOO = 12


class Why(Enum):
    EMPTIES_BY_PASSING = auto()
    PASSES_HIGH_CARDS = auto()
    SHORTENS_SUIT = auto()
    FORCED = auto()
    GIVES_PAPAYOO = auto()
    GIVES_POINTS = auto()
    WOULD_CATCH_PAPAYOO = auto()
    EMPTIES_SUIT = auto()
    COULD_WIN_LATER = auto()
    COSTS_NOTHING = auto()
    DUCKS = auto()
    FREE_TRICK = auto()
    TAKES_ANYWAY = auto()
    TAKES_TO_KEEP_LOW_CARD = auto()
    CANNOT_WIN = auto()
    DRAWS_PAPAYOO = auto()
    MAY_BE_BEATEN = auto()
    WINS_NOW = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    why: Why
    suit: Suit
    number: int = 0  # of the cards or the points that the reason speaks of


def shortlist(weighing: Weighing) -> tuple[Cards, ...]:
    """The options that a hint needs played out."""
    return weighing.ranked[:2]


def hint_from(weighing: Weighing) -> Hint:
    return advise(weighing.situation.view)


def advise(view: View) -> Hint:
    return explain(view, make_bot("expert", seed=0).choose(view))


def explain(view: View, cards: Cards) -> Hint:
    if view.phase is Phase.DISCARD:
        return _explain_pass(view, cards)
    (card,) = cards
    why, number = _reason(without_free_papayoo(view), card)
    return Hint(cards, why, card.suit, number)


def _explain_pass(view: View, cards: Cards) -> Hint:
    kept = {card.suit for card in view.hand if card not in cards}
    given = [card.suit for card in cards]
    for suit in PLAIN_SUITS:
        if suit in given and suit not in kept:
            return Hint(cards, Why.EMPTIES_BY_PASSING, suit)
    high = sum(c.rank >= (HIGH_PAYOO if c.suit is Suit.PAYOO else PAPAYOO_RANK) for c in cards)
    most = max(given, key=given.count)
    if high >= 2:
        return Hint(cards, Why.PASSES_HIGH_CARDS, most, high)
    left = sum(card.suit is most and card not in cards for card in view.hand)
    return Hint(cards, Why.SHORTENS_SUIT, most, left)


def _reason(view: View, card: Card) -> tuple[Why, int]:
    trick = view.trick.with_card(card)
    out = [other for other in view.unseen if other.suit is card.suit]
    lower = sum(other < card for other in out)
    last_of_suit = sum(other.suit is card.suit for other in view.hand) == 1
    lurking = view.papayoo in out
    if len(view.playable) == 1:
        return Why.FORCED, 0
    if trick.top_card != card:
        # Points that land on a partner are no gift.
        to_partner = [is_partner(view, seat) for seat in possible_takers(view, trick)]
        if card == view.papayoo and not any(to_partner):
            return Why.GIVES_PAPAYOO, 0
        if card.suit is trick.led_suit:
            return Why.DUCKS, 0
        if (cost := view.rules.points([card], view.papayoo)) and not all(to_partner):
            return Why.GIVES_POINTS, cost
        if lurking and card.rank > PAPAYOO_RANK:
            return Why.WOULD_CATCH_PAPAYOO, 0
        if last_of_suit and out:
            return Why.EMPTIES_SUIT, 0
        return (Why.COULD_WIN_LATER, lower) if lower else (Why.COSTS_NOTHING, 0)
    if trick.complete:
        points = view.rules.points(trick.cards, view.papayoo)
        can_duck = view.trick.with_card(min(view.playable)).taker != view.seat
        if not points:
            return Why.FREE_TRICK, 0
        return (Why.TAKES_TO_KEEP_LOW_CARD if can_duck else Why.TAKES_ANYWAY), points
    if not view.trick.cards and out:
        if not lower:
            return Why.CANNOT_WIN, 0
        if lurking and card.rank < PAPAYOO_RANK:
            return Why.DRAWS_PAPAYOO, 0
        if last_of_suit:
            return Why.EMPTIES_SUIT, 0
    return (Why.MAY_BE_BEATEN, len(out) - lower) if len(out) > lower else (Why.WINS_NOW, 0)
