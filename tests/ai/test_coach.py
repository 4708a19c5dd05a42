import random
from dataclasses import replace

import pytest

from game.ai import make_bot
from game.ai.hints import Why, advise, explain
from game.ai.review import judge
from game.rules import Phase, Play, Ruleset, Suit
from game.rules.cards import points_in
from game.wording.advice import hint_text
from game.wording.language import Language
from tests.support.games import decisions, with_unseen_reshuffled


def finished_trick(round_, seat, card, rng):
    """The trick, after the card and any legal cards from the real hands behind it."""
    tricks = len(round_.tricks)
    while True:
        round_, _ = round_.apply(Play(seat, card))
        if len(round_.tricks) > tricks:
            return round_.tricks[-1]
        (seat,) = round_.to_move
        card = rng.choice(round_.view(seat).playable)


def is_true(hint, round_, seat, rng):
    """Checks a reason against the full state of the round, which the hint never saw."""
    view, card = round_.view(seat), hint.cards[0]
    kept = [c for c in view.hand if c.suit is hint.suit and c not in hint.cards]
    if view.phase is Phase.DISCARD:
        high = [c for c in hint.cards if c.rank >= (12 if c.suit is Suit.PAYOO else 7)]
        counted = high if hint.why is Why.PASSES_HIGH_CARDS else kept
        return hint.number == len(counted)
    others = [c for s, hand in enumerate(round_.hands) if s != seat for c in hand]
    lower = [c for c in others if c.suit is card.suit and c < card]
    higher = [c for c in others if c.suit is card.suit and c > card]
    trick = finished_trick(round_, seat, card, rng)
    takes, points = trick.taker == seat, points_in(trick.cards, round_.papayoo)
    last = trick.cards[-1] == card
    always_takes = last and all(view.trick.with_card(c).taker == seat for c in view.playable)
    return {
        Why.FORCED: view.playable == (card,),
        Why.GIVES_PAPAYOO: card == round_.papayoo and not takes,
        Why.GIVES_POINTS: card.points(round_.papayoo) == hint.number and not takes,
        Why.WOULD_CATCH_PAPAYOO: round_.papayoo in lower and not takes,
        Why.EMPTIES_SUIT: not kept,
        Why.COULD_WIN_LATER: len(lower) == hint.number > 0 and not takes,
        Why.COSTS_NOTHING: card.suit is not trick.led_suit,
        Why.DUCKS: card.suit is trick.led_suit and not takes,
        Why.FREE_TRICK: last and points == 0,
        Why.TAKES_ANYWAY: always_takes,
        Why.TAKES_TO_KEEP_LOW_CARD: takes
        and points == hint.number
        and min(kept, default=card) < card,
        Why.CANNOT_WIN: not lower and not takes,
        Why.DRAWS_PAPAYOO: round_.papayoo in higher,
        Why.MAY_BE_BEATEN: len(higher) == hint.number > 0,
        Why.WINS_NOW: not higher and takes,
    }[hint.why]


def test_every_reason_is_true_of_its_position():
    rng, given = random.Random(0), set()
    for seed in range(18):
        for round_, seat in decisions(3 + seed % 6, seed):
            view = round_.view(seat)
            options = [(card,) for card in view.playable]
            if view.phase is Phase.DISCARD:
                options = [tuple(rng.sample(view.hand, view.pass_count)) for _ in range(3)]
            for cards in options:
                hint = explain(view, cards)
                assert is_true(hint, round_, seat, rng), hint_text(Language(), hint)
                assert "{" not in hint_text(Language(), hint)
                given.add(hint.why)
    assert given == set(Why)


def test_a_hint_is_the_experts_choice():
    for round_, seat in decisions(8):
        assert advise(round_.view(seat)).cards == make_bot("expert").choose(round_.view(seat))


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


def test_the_review_and_the_reasons_count_the_papayoo_at_the_tables_price():
    round_, seat = papayoo_blunder()
    usual = round_.view(seat)
    dear, taking = replace(usual, rules=Ruleset(papayoo_points=80)), usual.playable[-1:]
    assert judge(dear, taking).saving == pytest.approx(judge(usual, taking).saving + 40, abs=8)
    assert explain(dear, taking).number == explain(usual, taking).number + 40


@pytest.mark.parametrize("seed", range(3))
def test_a_choice_between_equal_cards_is_never_flagged(seed):
    def two_equal_cards(view):
        low, high = view.playable[0], view.playable[-1]
        neighbours = low.suit is high.suit is not Suit.PAYOO and high.rank == low.rank + 1
        return len(view.playable) == 2 and neighbours and view.papayoo not in view.playable

    views = (round_.view(seat) for n in range(seed * 9, 99) for round_, seat in decisions(6, n))
    view = next(filter(two_equal_cards, views))
    assert [judge(view, (card,)) for card in view.playable] == [None, None]
