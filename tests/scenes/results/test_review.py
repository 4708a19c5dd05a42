"""The review, from a round's score and from the statistics."""

import json
import re

import pytest

from game.match.record import write_record
from game.rules import Game, Limit
from game.session.analysis import Analysis
from tests.support.games import played_out, players_for, scenario_for


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_a_round_is_reviewed_and_replayed_outside_the_score(rig, kind):
    device = rig.device(kind)
    rig.start(scenario_for(7, rounds=2))
    first_hand = rig.await_turn() is not None and set(rig.sight.hand)
    rig.play_round(lambda seat: device)
    game = rig.game
    device.choose("Review")
    assert rig.faces == {card for hand in game.round.dealt for card in hand}
    for _ in range(2):
        device.choose("Next")
    assert rig.faces == {card for trick in game.round.tricks[1:] for card in trick.cards}

    same = Analysis(game.round, [0])
    rig.until(lambda: "Costly choices found" in rig.words and same.progress == 1)
    device.choose("Costliest")
    assert re.search(f"Mango: .* saved about {round(same.slips()[0].saving)} points", rig.words)

    device.choose("Replay deal")
    rig.await_turn()
    assert ("Practice" in rig.words, set(rig.sight.hand)) == (True, first_hand)
    rig.play_round(lambda seat: device)
    assert "First time" in rig.words
    device.choose("Carry on")
    assert (rig.scene, "Round 1 of 2" in rig.words, rig.game) == ("score", True, game)
    rig.until(lambda: rig.buttons)
    device.choose("Next round")
    rig.await_turn()
    assert len(rig.game.rounds) == 2


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_the_statistics_list_past_games_and_one_opens_in_the_review(tmp_path, launch, kind):
    games = [played_out(Game(players=3, limit=Limit(rounds=2)), seed) for seed in range(10)]
    (tmp_path / "games").mkdir()
    for day, game in enumerate(games):
        path = tmp_path / "games" / f"202601{day + 10}-120000-a.json"
        path.write_text(json.dumps(write_record(game, players_for(3))))
    (tmp_path / "games" / "broken.json").write_text("{")
    rig = launch(data_dir=tmp_path)
    device = rig.device(kind)
    device.choose("More…")
    device.choose("Statistics")
    rig.until(lambda: "Normal bot" in rig.words)
    assert f"Mango {sum(0 in game.winners for game in games)} wins in 10 games" in rig.words
    assert "can't be read: 1" in rig.words

    device.choose("Past games")
    device.choose("Next")
    device.choose("20260110-120000-a.json")
    assert "Round 2, the pass" in rig.words
    device.choose("Other round")
    device.choose("Replay deal")
    rig.await_turn()
    assert set(rig.sight.hand) == set(games[0].rounds[0].dealt[0])
