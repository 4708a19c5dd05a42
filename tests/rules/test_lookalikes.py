"""Values that equal the real thing behave as the real thing."""

import random
from dataclasses import replace

import pytest

from game.rules import (
    Card,
    Deal,
    Discard,
    End,
    Game,
    IllegalMove,
    Limit,
    Phase,
    Play,
    Reason,
    Roll,
    Suit,
    Trick,
)
from tests.support.games import first_state, random_move

DISGUISES = {
    "letter": lambda card: Card(card.suit.value, card.rank),
    "replaced": lambda card: card._replace(suit=card.suit.value),
    "tuple": lambda card: (card.suit.value, card.rank),
    "float": lambda card: Card(card.suit, float(card.rank)),
}


def disguised(move, disguise):
    match move:
        case Deal():
            return Deal([[disguise(card) for card in hand] for hand in move.hands])
        case Discard():
            return Discard(move.seat, [disguise(card) for card in move.cards])
        case Roll():
            return Roll(move.suit.value)
    return Play(move.seat, disguise(move.card))


@pytest.mark.parametrize("disguise", DISGUISES.values(), ids=DISGUISES)
def test_a_game_played_with_lookalike_cards_is_the_same_game(disguise):
    real = other = Game(players=4, limit=Limit(rounds=1))
    rng = random.Random(2)
    while real.phase is not Phase.OVER:
        move = random_move(real, rng)
        (real, events), (other, same) = real.apply(move), other.apply(disguised(move, disguise))
        assert repr((other, same)) == repr((real, events))
    assert sum(other.totals) == 250


def test_a_card_written_with_a_letter_costs_and_must_be_followed():
    payoo = Card("P", 20)
    assert payoo.points(None) == 20
    hand = Card(Suit.PAYOO, 3), Card(Suit.HEARTS, 1)
    assert Trick(4, 0, (payoo,)).playable(hand) == hand[:1]


def test_a_views_phase_may_be_written_as_text():
    view = first_state(Game(players=4), lambda g: g.phase is Phase.DISCARD).view(0)
    assert replace(view, phase="discard").phase is Phase.DISCARD


@pytest.mark.parametrize("move", [End(), Deal(()), None, "pass"])
def test_a_round_refuses_what_is_not_one_of_its_moves(move):
    round_ = first_state(Game(players=4), lambda g: g.phase is Phase.PLAY).round
    with pytest.raises(IllegalMove) as refusal:
        round_.apply(move)
    assert refusal.value.reason is Reason.WRONG_PHASE
