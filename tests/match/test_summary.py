import pytest

from game.match.players import fruit
from game.match.record import Record, write_record
from game.match.summary import Summary, tallies
from game.rules import Game, Limit
from tests.support.games import played_out, players_for


def test_tallies_agree_with_the_games_whatever_the_case_of_a_name():
    games = [played_out(Game(players=3, limit=Limit(rounds=2)), seed) for seed in range(10)]
    records = (
        write_record(game, (fruit("fig", name="Ann" if n else "ANN"), *players_for(3)[1:]))
        for n, game in enumerate(games)
    )
    ann, bots = tallies((Summary.of(Record.parse(r)) for r in records), lambda player: player.name)
    rounds = [round_ for game in games for round_ in game.rounds]
    assert (ann.games, bots.games, ann.rounds) == (10, 20, 20)
    assert ann.wins == sum(0 in game.winners for game in games)
    assert ann.over_par == pytest.approx(sum(round_.points[0] - 250 / 3 for round_ in rounds))
    assert ann.papayoos == sum(round_.papayoo in round_.taken(0) for round_ in rounds)
    assert ann.clean_rounds == sum(not round_.points[0] for round_ in rounds)
