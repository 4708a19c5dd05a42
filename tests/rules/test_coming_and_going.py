"""Head starts, and tables that change between rounds."""

import random

import pytest

from game.rules import Deal, End, Game, IllegalMove, Limit, Passing, Phase, Reason, Ruleset
from game.rules.cards import shuffled_hands
from tests.support.games import changed_table, first_state, played_out


def after_a_round(players=4, **terms):
    game = Game(players=players, limit=Limit(rounds=3), **terms)
    return first_state(game, lambda state: state.finished_rounds)


def test_a_head_start_comes_off_the_total_and_counts_for_the_win():
    game = played_out(Game(players=3, limit=Limit(rounds=1), head_starts=(0, 300, 0)))
    points = game.round.points
    assert game.totals == (points[0], points[1] - 300, points[2])
    assert (game.winners, game.view(0).totals) == ((1,), (0, -300, 0))


def test_a_newcomer_starts_on_the_rounded_mean_and_stayers_keep_their_totals():
    before = after_a_round()
    game = changed_table(before, (0, 2, 3, None, None))
    first, _, third, fourth = before.totals
    assert game.totals == (first, third, fourth, 63, 63)
    assert (game.players, len(game.round.hands[4]), game.round.pass_count) == (5, 12, 4)


def test_someone_who_leaves_keeps_their_rounds_and_cannot_win():
    before = after_a_round(head_starts=(0, 900, 0, 0))
    game = played_out(changed_table(before, (0, 2, 3)))
    assert game.ledger.careers == [
        {0: 0, 1: 0, 2: 0},
        {0: 2, 1: 1, 2: 1},
        {0: 3, 1: 2, 2: 2},
        {0: 1},
    ]
    assert min(game.totals) >= 0
    assert game.totals[game.winners[0]] == min(game.totals)


@pytest.mark.parametrize(("came_from", "dealer"), [((0, 1, 2, 3, None), 3), ((0, 1, 2), 0)])
def test_the_deal_moves_to_the_next_player_who_is_still_there(came_from, dealer):
    assert changed_table(after_a_round(first_dealer=2), came_from).round.dealer == dealer


def test_a_pass_to_the_right_follows_the_new_size():
    game = after_a_round(rules=Ruleset(passing=Passing.RIGHT))
    assert changed_table(game, (0, 1, 2, 3, None, None)).round.pass_offset == 5


def test_ending_before_the_new_table_has_finished_a_round_goes_back_to_the_old_one():
    before = after_a_round(first_dealer=3)
    game, _ = changed_table(before, (0, 1, 2)).apply(End())
    assert (game.players, game.totals, game.phase) == (4, before.totals, Phase.OVER)


@pytest.mark.parametrize(
    ("teams", "came_from"),
    [
        (None, (0, 0, 1)),
        (None, (0, 1, 4)),
        (None, (None, None, None)),
        (None, (0, 1)),
        ((0, 1, 0, 1), (0, 1, 2, 3, None)),
        ((0, 1, 0, 1), (1, 0, 2, 3)),
    ],
)
def test_an_impossible_table_is_refused(teams, came_from):
    game = after_a_round(rules=Ruleset(teams=teams))
    with pytest.raises(IllegalMove) as refused:
        game.apply(Deal(shuffled_hands(max(3, len(came_from)), random.Random(1)), came_from))
    assert refused.value.reason is Reason.BAD_TABLE
