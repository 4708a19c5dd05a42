"""Saves, and starting when files or devices are amiss."""

import json

import pygame
import pytest

from game.controls.actions import Action
from tests.support.rig import setup_for


def test_continue_resumes_on_the_very_move(launch):
    rig = launch()
    rig.start(setup_for(7))
    while rig.await_turn() is not None:
        rig.take_turn(rig.keyboard)
        game, seats = rig.match.game, rig.match.seats
        rig = launch()
        assert (rig.context.store.save.game, rig.context.store.save.seats) == (game, seats)
        rig.keyboard.hold(Action.CONFIRM, True)
        rig.until(lambda rig=rig: not rig.context.sitting.director.busy, dt=0.1)
        rig.assert_table_agrees_with_rules()
    rig = launch()
    rig.keyboard.choose("Continue")
    assert rig.scene.name == "score"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("autosave.json", b'{"format": 1, "rounds": [{"ha', "not valid JSON"),
        ("autosave.json", b'{"format": 1, "limit": {}, "rounds": 3}', "rounds must be a list"),
        ("autosave.json", b'{"format": 99}', "newer version"),
        ("settings.json", b"\xff\x00\xfe", "not valid JSON"),
        ("settings.json", b'{"format": 2, "speed": 7}', "newer version"),
    ],
)
def test_a_file_that_cannot_be_read_is_kept_and_explained(launch, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    rig = launch(data_dir=tmp_path)
    assert name in rig.words
    assert message in rig.words
    rig.keyboard.choose("OK")
    rig.keyboard.choose("Quick game")
    rig.context.store.flush()
    assert rig.scene.name == "deal"
    assert (tmp_path / f"{name}.kept-1").read_bytes() == content


def test_an_unwritable_folder_is_reported_once_and_play_goes_on(launch, tmp_path):
    (tmp_path / "file").touch()
    rig = launch(data_dir=tmp_path / "file" / "data")
    rig.start(setup_for(8))
    rig.until(lambda: rig.scene.name == "dialog")
    assert "Nothing can be saved" in rig.words
    rig.keyboard.choose("OK")
    rig.play_to_podium(lambda seat: rig.keyboard)
    assert rig.match.game.winners


def test_with_no_audio_device_play_goes_on(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    rig = launch()
    assert not rig.context.sound.working
    rig.start(setup_for(8, humans=[]))
    rig.play_round(None)
    assert sum(rig.match.game.totals) == 250


def test_a_new_game_keeps_the_finished_rounds_of_the_one_it_ends(rig):
    rig.start(setup_for(8, humans=[], rounds=3))
    rig.play_round(None)
    rig.keyboard.choose("Next round")
    rig.keyboard.press(Action.BACK)
    rig.keyboard.choose("Save and quit")
    rig.keyboard.choose("Quick game")
    rig.keyboard.choose("Start a new game")
    rig.context.store.flush()
    (kept,) = rig.data_dir.glob("games/*.json")
    assert len(json.loads(kept.read_bytes())["rounds"]) == 1
    assert len(json.loads((rig.data_dir / "autosave.json").read_bytes())["seats"]) == 4


def test_settings_are_kept(launch):
    rig = launch()
    rig.keyboard.choose("Settings")
    rig.keyboard.choose("Game speed")
    rig.mouse.choose("Sound and pads")
    rig.keyboard.focus("Music")
    rig.keyboard.press(Action.LEFT)
    settings = launch().context.settings
    assert (settings.speed, settings.music) == ("fast", 4)


def test_a_doubled_press_does_not_end_the_saved_game(launch):
    launch().start(setup_for(7))
    rig = launch()
    rig.keyboard.choose("Quick game")
    rig.keyboard.press(Action.CONFIRM)
    assert (rig.scene.name, rig.context.store.save.game.players) == ("dialog", 7)
