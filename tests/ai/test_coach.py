import random
from dataclasses import replace

import pytest

from game.rules import Ruleset, Suit
from tests.support.games import decisions, weighed, with_unseen_reshuffled


def cost(view, cards):
    return weighed(view, cards).cost(cards)


def papayoo_blunder():
    """A last player who may take the Papayoo or stay under it."""
    for seed in range(200):
        for round_, seat in decisions(4, seed):
            view = round_.view(seat)
            if len(view.trick.cards) == 3 and round_.papayoo in view.trick.cards:
                takes = [view.trick.with_card(card).taker == seat for card in view.playable]
                if takes[-1] and not takes[0]:
                    return round_, seat
    raise AssertionError("no such position came up")


def test_taking_the_papayoo_needlessly_is_flagged_whatever_the_hidden_hands_were():
    round_, seat = papayoo_blunder()
    view = round_.view(seat)
    weighing = weighed(view, taking := view.playable[-1:])
    assert view.trick.with_card(*weighing.best).taker != seat
    assert weighing.cost(taking).mean > 15
    reshuffled = with_unseen_reshuffled(round_, seat, random.Random(1))
    assert cost(reshuffled.view(seat), taking) == weighing.cost(taking)


def test_the_review_counts_the_papayoo_at_the_tables_price():
    round_, seat = papayoo_blunder()
    usual = round_.view(seat)
    dear, taking = replace(usual, rules=Ruleset(papayoo_points=80)), usual.playable[-1:]
    assert cost(dear, taking).mean == pytest.approx(cost(usual, taking).mean + 40, abs=8)


@pytest.mark.parametrize("seed", range(3))
def test_a_choice_between_equal_cards_is_never_flagged(seed):
    def two_equal_cards(view):
        low, high = view.playable[0], view.playable[-1]
        neighbours = low.suit is high.suit is not Suit.PAYOO and high.rank == low.rank + 1
        return len(view.playable) == 2 and neighbours and view.papayoo not in view.playable

    views = (round_.view(seat) for n in range(seed * 9, 99) for round_, seat in decisions(6, n))
    view = next(filter(two_equal_cards, views))
    assert not any(cost(view, (card,)).clear for card in view.playable)
