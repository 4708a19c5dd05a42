"""The guided round, the attract mode, the statistics and the podium."""

import json
from dataclasses import replace

import pytest

from game.controls.actions import Action
from game.match.awards import awards
from game.match.record import write_record
from game.match.seats import Seat
from game.rules import Card, Game, Limit
from game.scenes.screens.menu import SECONDS_BEFORE_ATTRACT
from game.storage import history
from tests.support.games import played_out
from tests.support.rig import setup_for


def test_the_guided_round_teaches_by_play_and_is_offered_once(launch):
    rig = launch()
    rig.mouse.choose("Learn in a minute")
    for taught in ("pass the", "follow with a spade", "costs its number", "Papayoo", "dearest"):
        rig.await_turn()
        assert taught in rig.words
        wanted, turn = rig.table.hand.hinted, rig.match.turn
        rig.mouse.pick(next(card for card in rig.match.view(0).playable if card not in wanted))
        assert "go with the stars" in rig.words
        for card in wanted:
            rig.wait(0.3)
            rig.mouse.pick(card)
        if len(wanted) > 1:
            rig.mouse.choose(rig.scene.button)
        assert rig.match.turn != turn
    assert rig.match.game.round.points == (0, 40, 0, 62)
    assert Card.parse("H7") in rig.match.game.round.taken(1)
    rig.play_round(lambda seat: rig.mouse)
    rig.mouse.choose("Carry on")
    assert rig.scene.name == "menu"
    words = launch().words
    assert "Learn in a minute" not in words
    assert "Continue" not in words


def test_the_guided_round_can_be_skipped_and_taken_later(rig):
    rig.keyboard.press(Action.CONFIRM)
    rig.keyboard.press(Action.BACK)
    rig.keyboard.choose("Skip the guided round")
    assert rig.scene.form.focus.label == "Quick game"
    rig.keyboard.choose("How to play")
    rig.keyboard.choose("Guided round")
    assert rig.context.sitting.lesson


def test_the_menu_drifts_into_a_bots_game_that_keeps_nothing(rig):
    rig.frame(SECONDS_BEFORE_ATTRACT + 1)
    rig.until(lambda: rig.scene.sitting.table.last_trick)
    rig.device("pad").press(Action.CONFIRM)
    assert (rig.scene.name, rig.context.store.save) == ("menu", None)


@pytest.fixture
def past_games(tmp_path):
    """Ten games of three, in which Ann always plays, once spelled in capitals."""
    games = [played_out(Game(players=3, limit=Limit(rounds=2)), seed) for seed in range(10)]
    folder = tmp_path / "data" / "games"
    folder.mkdir(parents=True)
    for day, game in enumerate(games):
        seats = Seat("Ann" if day else "ANN", "fig"), *setup_for(3).seats[1:]
        (folder / f"202601{day + 10}-120000-a.json").write_text(
            json.dumps(write_record(game, seats))
        )
    (folder / "broken.json").write_text("{")
    return games


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_statistics_add_up_and_a_past_game_opens_in_the_review(past_games, launch, kind):
    rig = launch()
    device = rig.device(kind)
    device.choose("Statistics")
    rig.until(lambda: rig.scene.still)
    ann, bots = rig.scene.history.tallies
    rounds = [round_ for game in past_games for round_ in game.rounds]
    assert (ann.games, bots.games, ann.rounds) == (10, 20, 20)
    assert ann.wins == sum(0 in game.winners for game in past_games)
    assert ann.over_par == pytest.approx(sum(round_.points[0] - 250 / 3 for round_ in rounds))
    assert ann.papayoos == sum(round_.papayoo in round_.taken(0) for round_ in rounds)
    assert ann.clean_rounds == sum(not round_.points[0] for round_ in rounds)
    assert "can't be read: 1" in rig.words

    device.choose("Past games")
    device.choose("Next")
    device.choose("20260110-120000-a.json")
    assert (rig.scene.name, rig.context.reviewed[0]) == ("review", past_games[0])
    device.choose("Other round")
    device.choose("Replay deal")
    assert rig.match.game.round.dealt == past_games[0].rounds[0].dealt


def test_the_menu_reads_no_past_game(past_games, launch, monkeypatch):
    read = []
    monkeypatch.setattr(history, "read_past_game", read.append)
    launch().wait(2)
    assert read == []


def test_awards_go_to_outright_leaders():
    game = played_out(Game(players=4, limit=Limit(rounds=1)), 3)
    round_, given = game.round, {award.title: award for award in awards(game)}
    assert round_.papayoo in round_.taken(given["Papayoo magnet"].seat)
    worst = max(round_.tricks, key=lambda trick: sum(c.points(round_.papayoo) for c in trick.cards))
    assert given["Big appetite"].seat == worst.taker
    assert awards(replace(game, rounds=())) == []
