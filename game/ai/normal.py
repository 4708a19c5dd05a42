"""A regular: counts cards and voids, and weighs this trick against the hand that is left."""

import random
from math import prod

from game.ai.danger import Danger
from game.ai.knowledge import Knowledge
from game.rules import Card, Phase, Suit, View
from game.rules.cards import Cards, points_in

_GIFT_WEIGHT = 0.3  # a point that somebody else takes now can't come back later
_LEAD_COST = 2.0  # whoever takes a trick has to lead, and a leader can't throw anything away
_HUNCH = 2.0  # close calls, within this many points, go either way


def choose(view: View, rng: random.Random) -> Cards:
    if view.phase is Phase.DISCARD:
        return _pass(view)
    known = Knowledge.of(view)
    danger = Danger(view, known)

    def felt_cost(card: Card) -> float:
        return _trick_cost(view, known, card) - danger.relief(card) + rng.uniform(0, _HUNCH)

    return (min(_candidates(view), key=felt_cost),)


def _pass(view: View) -> Cards:
    """High cards go, and first those with few low cards beneath them."""

    def worry(card: Card) -> float:
        guards = sum(other.suit is card.suit and other < card for other in view.hand)
        height = card.rank / 2 if card.suit is Suit.PAYOO else card.rank
        return height - guards

    return tuple(sorted(view.hand, key=worry, reverse=True)[: view.pass_count])


def _candidates(view: View) -> Cards:
    """The legal cards, less those that no regular would think about."""
    top, playable = view.trick.top_card, view.playable
    if top is None:
        return playable
    if playable[0].suit is not top.suit:
        return (view.papayoo,) if view.papayoo in playable else playable
    ducks = tuple(card for card in playable if card < top)
    if view.papayoo in ducks:
        return (view.papayoo,)
    if ducks and (top.suit is Suit.PAYOO or view.papayoo in view.trick.cards):
        return ducks[-1:]
    overtakes = tuple(card for card in playable if card > top and card != view.papayoo)
    if overtakes and top.suit is not Suit.PAYOO and len(view.trick.cards) == view.players - 1:
        overtakes = overtakes[-1:]  # a trick that is taken anyway may as well cost the top card
    return ducks[-1:] + overtakes or playable


def _trick_cost(view: View, known: Knowledge, card: Card) -> float:
    """The points to expect from this trick; below zero when the card unloads some."""
    trick = view.trick.with_card(card)
    gift = _GIFT_WEIGHT * card.points(view.papayoo)
    if trick.top_card != card:
        return -gift
    takes, stake = 1.0, float(points_in(trick.cards, view.papayoo))
    for step in range(1, view.players - len(trick.cards) + 1):
        stays_under, adds = _reply(view, known, card, (view.seat + step) % view.players)
        takes *= stays_under
        stake += adds
    return takes * (stake + _LEAD_COST) - (1 - takes) * gift


def _reply(view: View, known: Knowledge, card: Card, seat: int) -> tuple[float, float]:
    """The chance that a later seat leaves `card` on top, and the points it adds if it does."""
    same_suit = known.out[card.suit]
    lower = tuple(other for other in same_suit if other < card)
    void = prod(1 - known.chance(other, seat) for other in same_suit)
    ducks = 1 - prod(1 - known.chance(other, seat) for other in lower)
    if void + ducks == 0:
        return 0.0, 0.0
    throwable = tuple(other for suit in Suit if suit is not card.suit for other in known.out[suit])
    adds = _dearest(view, known, lower, seat) + void * _dearest(view, known, throwable, seat)
    return void + ducks, adds / (void + ducks)


def _dearest(view: View, known: Knowledge, cards: Cards, seat: int) -> float:
    """The points to expect of the dearest of these cards that a seat holds."""
    costly = [(points, card) for card in cards if (points := card.points(view.papayoo))]
    expected, none_dearer = 0.0, 1.0
    for points, card in sorted(costly, reverse=True):
        chance = known.chance(card, seat)
        expected += none_dearer * chance * points
        none_dearer *= 1 - chance
    return expected
