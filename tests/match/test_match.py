import random

import pytest

from game.rules import IllegalMove, Limit, Phase, Play, Reason, Roll
from game.rules.events import Passed
from tests.support.games import new_match, step_match


def match_when(wanted, **terms):
    match, rng = new_match(**terms), random.Random(0)
    match.deal()
    while not wanted(match):
        step_match(match, rng)
    return match


def assert_refused(match, reason, seat, cards, turn):
    before, heard = match.game, []
    match.listeners.append(heard.append)
    with pytest.raises(IllegalMove) as refusal:
        match.submit(seat, cards, turn)
    assert refusal.value.reason is reason
    assert match.game is before
    assert heard == []


def test_all_seats_discard_under_one_turn_and_then_the_die_rolls_by_itself():
    match, heard = match_when(lambda m: True), []
    match.listeners.append(heard.extend)
    turn = match.turn
    for seat in (2, 0, 3, 1):
        match.submit(seat, match.view(seat).hand[:5], turn)
    assert [type(event) for event in heard[-2:]] == [Passed, Roll]
    assert match.to_move == (match.game.round.dealer,)


def test_a_card_chosen_for_an_earlier_turn_is_stale():
    match = match_when(lambda m: m.turn == (1, 6))
    (seat,) = match.to_move
    assert_refused(match, Reason.STALE, seat, match.view(seat).playable[:1], (1, 5))


def test_a_discard_from_the_round_before_is_stale():
    match = match_when(lambda m: m.turn == (2, 0))
    assert_refused(match, Reason.STALE, 0, match.view(0).hand[:5], (1, 0))


def test_illegal_submissions_change_nothing():
    match = match_when(lambda m: m.turn == (1, 2))
    (seat,) = match.to_move
    view, other = match.view(seat), (seat + 1) % 4
    revoke = next(card for card in view.hand if card not in view.playable)
    assert_refused(match, Reason.MUST_FOLLOW, seat, (revoke,), match.turn)
    assert_refused(match, Reason.WRONG_COUNT, seat, (), match.turn)
    assert_refused(match, Reason.WRONG_COUNT, seat, view.hand[:2], match.turn)
    assert_refused(match, Reason.NOT_IN_HAND, seat, view.unseen[:1], match.turn)
    assert_refused(match, Reason.NOT_YOUR_TURN, other, match.view(other).playable[:1], match.turn)


def test_a_settled_round_finishes_by_itself():
    match, rng, batches = new_match(3, limit=Limit(rounds=20)), random.Random(0), []
    match.listeners.append(batches.append)
    while match.game.phase is not Phase.OVER:
        step_match(match, rng)
        assert not (match.to_move and match.game.round.settled)
    assert any(sum(isinstance(event, Play) for event in batch) > 1 for batch in batches)
    assert all(len(round_.tricks) == 20 for round_ in match.game.rounds)


def test_the_first_dealer_is_chosen_or_drawn_by_lot():
    assert new_match(first_dealer=3).game.first_dealer == 3
    assert {new_match(seed=seed).game.first_dealer for seed in range(30)} == {0, 1, 2, 3}
