"""Each rival's style, in a position that shows it. test_levels.py checks that none peeks."""

from dataclasses import replace

import pytest

from game.ai import RIVALS, make_bot
from game.rules import Phase, Ruleset, Suit
from tests.support.games import cards, sketch_view

LEADING = "S2 S9 H1 H4 D3 D6 C5 P2 P11"
VOID_IN_SPADES = "H1 H2 H3 H7 D1 D2 D9 C1 C2 C9 P1 P2 P3 P4 P18"


def choices_of(name, view):
    return {card for seed in range(8) for card in make_bot(name, seed).choose(view)}


def last_to_play(trick, **around):
    return replace(sketch_view(VOID_IN_SPADES, trick), dealer=1, **around)


def test_banana_leads_high_and_melon_leads_payoos():
    assert choices_of("banana", sketch_view(LEADING)) == set(cards("S9"))
    assert choices_of("melon", sketch_view(LEADING)) == set(cards("P2"))


@pytest.mark.parametrize("last", ["D1 D2 D4 D10", "C1 C2 C4 C10"])
def test_kiwi_leads_the_last_suit_again(last):
    (card,) = choices_of("kiwi", sketch_view(LEADING, tricks=[(1, last)]))
    assert card.suit is cards(last)[0].suit


@pytest.mark.parametrize(("trick", "thrown"), [("S3 S9 S4", "P18"), ("S3 S4 S9", "D9")])
def test_lychee_throws_points_only_at_whoever_gave_her_some(trick, thrown):
    view = sketch_view("D2 D9 P18", trick, tricks=[(0, "C9 C1 P15 P3")])
    assert choices_of("lychee", view) == set(cards(thrown))


def test_mango_keeps_payoos_until_the_last_tricks():
    late = [(1, f"C{n} H{n} D{n} P{n}") for n in (1, 3, 4, 5, 6)]
    assert choices_of("mango", sketch_view("D2 D9 P18", "S3")) == set(cards("D9"))
    assert choices_of("mango", sketch_view("D2 D9 P18", "S3", tricks=late)) == set(cards("P18"))


def test_coco_passes_a_short_suit_whole():
    view = sketch_view("S5 S6 H1 H2 H9 H10 D1 D3 D8 D10 C2 C4 C9 P3 P16")
    view = replace(view, phase=Phase.DISCARD, papayoo=None)
    assert set(cards("S5 S6")) < set(make_bot("coco", 0).choose(view))


@pytest.mark.parametrize(("totals", "dropped"), [((0, 90, 10, 50), True), ((0, 10, 90, 50), False)])
def test_fig_drops_the_papayoo_only_on_the_leader(totals, dropped):
    view = last_to_play("S2 S9 S3", totals=totals)
    assert (choices_of("fig", view) == set(cards("H7"))) == dropped


def test_pineapple_leads_under_the_papayoo():
    assert {card.suit for card in choices_of("pineapple", sketch_view(LEADING))} == {Suit.HEARTS}


@pytest.mark.parametrize("name", RIVALS)
def test_no_habit_costs_a_partner(name):
    def thrown(trick):
        return choices_of(name, last_to_play(trick, rules=Ruleset(teams=(0, 1, 0, 1))))

    assert not thrown("S2 S9 S3") & set(cards("H7 P18"))
    assert thrown("S2 S3 S9") <= set(cards("H7 P18"))
