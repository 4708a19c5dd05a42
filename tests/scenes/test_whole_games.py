"""Whole games through the real scenes, each by one kind of device alone."""

import json

import pytest

from game.controls.actions import Action
from game.match.record import read_record
from game.rules import Limit, Phase
from tests.support.rig import setup_for

DEVICES = ("mouse", "keyboard", "pad")


def kept_games(rig):
    rig.context.store.flush()
    return [json.loads(path.read_bytes()) for path in sorted(rig.data_dir.glob("games/*.json"))]


def set_to(rig, device, label, words):
    for _ in range(20):
        rig.frame(0.02)
        chooser = rig.widget(label)
        if chooser.words == words:
            return
        device.choose(label)
    raise AssertionError(f"{label} never showed {words}")


@pytest.mark.parametrize(("kind", "players"), [("mouse", 3), ("keyboard", 5), ("pad", 8)])
def test_one_device_plays_from_the_menu_to_the_podium(rig, kind, players):
    device = rig.device(kind)
    device.choose("New game")
    set_to(rig, device, "Players", str(players))
    set_to(rig, device, "Game ends after", "2 rounds")
    card = rig.scene.cards[0]
    if kind != "mouse":
        device.choose(card)
    device.choose(card.name, card.form)
    for key in ("Z", "O", "X", "erase", "É", "check"):
        device.choose(key, card.name_pad.form)
    if kind != "mouse":
        device.press(Action.BACK)
    device.choose("Deal!")

    rig.play_to_podium(lambda seat: device)

    (record,) = kept_games(rig)
    game, seats = read_record(record)
    assert (game.phase, game.players, len(game.rounds)) == (Phase.OVER, players, 2)
    assert seats[0].name == "Zoé"
    assert not (rig.data_dir / "autosave.json").exists()
    device.choose("Rematch")
    assert rig.scene.name == "deal"
    assert rig.match.seats == seats


def test_tapping_confirm_alone_gets_from_launch_to_the_podium(rig):
    pad = rig.device("pad")
    seen = []
    for _ in range(3000):
        if rig.scene.name == "podium":
            break
        seen.append(rig.scene.name)
        pad.press(Action.CONFIRM)
        rig.frame(0.3)
    assert rig.scene.name == "podium"
    assert set(seen) == {"menu", "deal", "discard", "play", "score"}
    assert (len(rig.match.game.rounds), rig.match.game.players) == (4, 4)


@pytest.mark.parametrize("players", range(3, 9))
def test_the_table_agrees_with_the_rules_at_every_turn(rig, players):
    rig.start(setup_for(players, humans=[players - 1]))
    while rig.await_turn() is not None:
        rig.until(lambda: not rig.context.sitting.director.busy)
        rig.assert_table_agrees_with_rules()
        rig.take_turn(rig.mouse)
    rig.assert_table_agrees_with_rules()


def test_a_round_without_a_pass_goes_from_the_deal_to_play(rig):
    rig.start(setup_for(3, humans=[], rounds=3, shifting_pass=True))
    for _ in range(2):
        rig.play_round(None)
        rig.keyboard.choose("Next round")
    rig.until(lambda: rig.scene.name != "deal")
    assert rig.scene.name == "play"
    assert rig.table.papayoo == rig.match.game.round.papayoo


@pytest.mark.parametrize("kind", DEVICES)
def test_every_overlay_opens_and_closes(rig, kind):
    device = rig.device(kind)
    rig.start(setup_for(8))
    while rig.await_turn() is not None and not rig.table.last_trick:
        rig.take_turn(device)
    before = rig.match.game
    device.press(Action.RECALL)
    assert rig.faces >= set(before.round.tricks[-1].cards)
    device.press(Action.BACK)
    device.press(Action.PAUSE)
    for label, name in (
        ("How to play", "help"),
        ("Score sheet", "sheet"),
        ("Settings", "settings"),
    ):
        device.choose(label)
        assert rig.scene.name == name
        for _ in range(5):
            if rig.scene.name == name:
                device.choose(rig.scene.form.focus)
        assert rig.scene.name == "pause"
    device.choose("Resume")
    assert (rig.scene.name, rig.match.game) == ("play", before)


def test_a_game_with_no_limit_ends_by_choice_and_drops_the_unfinished_round(rig):
    rig.start(setup_for(8, humans=[], limit=Limit()))
    rig.play_round(None)
    rig.keyboard.choose("Next round")
    rig.until(lambda: rig.scene.name == "play")
    rig.keyboard.press(Action.BACK)
    rig.keyboard.choose("End the game")
    rig.keyboard.choose("End the game")
    assert rig.scene.name == "podium"
    (record,) = kept_games(rig)
    assert (len(record["rounds"]), record["ended_early"]) == (1, True)
    assert [seat for seat, rank in enumerate(rig.scene.ranks) if rank == 1] == record["winners"]


def test_ending_in_the_first_round_keeps_nothing(rig):
    rig.start(setup_for())
    rig.keyboard.press(Action.BACK)
    rig.keyboard.choose("End the game")
    rig.keyboard.choose("End the game")
    assert rig.scene.name == "menu"
    assert "Continue" not in rig.words
    assert kept_games(rig) == []
    assert not (rig.data_dir / "autosave.json").exists()


def test_the_last_setup_is_remembered(launch):
    rig = launch()
    rig.mouse.choose("New game")
    set_to(rig, rig.mouse, "Players", "6")
    set_to(rig, rig.mouse, "Pass", "Shifts each round")
    set_to(rig, rig.mouse, "First dealer", "Coco")
    rig.mouse.choose(rig.scene.cards[0].name)
    rig.keyboard.type("Pat {0} T")
    rig.keyboard.press(Action.CONFIRM)
    rig.mouse.choose("Deal!")

    rig = launch()
    rig.mouse.choose("New game")
    rig.mouse.choose("Deal!")
    rig.mouse.choose("Start a new game")
    game = rig.match.game
    assert (game.players, game.shifting_pass, game.first_dealer) == (6, True, 2)
    assert rig.match.seats[0].name == "Pat {0} T"
