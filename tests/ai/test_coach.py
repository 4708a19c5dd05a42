import random
from dataclasses import replace

import pytest

from game.ai.review import judge
from game.rules import Ruleset, Suit
from tests.support.games import decisions, with_unseen_reshuffled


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
    verdict = judge(view, view.playable[-1:])
    assert view.trick.with_card(*verdict.better).taker != seat
    assert verdict.saving > 15
    assert judge(view, verdict.better) is None
    reshuffled = with_unseen_reshuffled(round_, seat, random.Random(1))
    assert judge(reshuffled.view(seat), view.playable[-1:]) == verdict


def test_the_review_counts_the_papayoo_at_the_tables_price():
    round_, seat = papayoo_blunder()
    usual = round_.view(seat)
    dear, taking = replace(usual, rules=Ruleset(papayoo_points=80)), usual.playable[-1:]
    assert judge(dear, taking).saving == pytest.approx(judge(usual, taking).saving + 40, abs=8)


@pytest.mark.parametrize("seed", range(3))
def test_a_choice_between_equal_cards_is_never_flagged(seed):
    def two_equal_cards(view):
        low, high = view.playable[0], view.playable[-1]
        neighbours = low.suit is high.suit is not Suit.PAYOO and high.rank == low.rank + 1
        return len(view.playable) == 2 and neighbours and view.papayoo not in view.playable

    views = (round_.view(seat) for n in range(seed * 9, 99) for round_, seat in decisions(6, n))
    view = next(filter(two_equal_cards, views))
    assert [judge(view, (card,)) for card in view.playable] == [None, None]
