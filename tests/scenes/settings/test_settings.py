"""The settings that change how the game looks and handles."""

import numpy as np
import pytest

from game.art.cards import BacksFan, CardBack, CardFace
from game.engine.input.actions import Action
from game.engine.text.picture import Text
from game.engine.widgets.buttons import Chooser
from game.rules import Suit
from game.scenes import routes
from game.table.hud import Message
from tests.support.games import scenario_for
from tests.support.secrecy import Onlooker


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.pixels
def test_with_reduced_motion_the_menu_stands_still(rig, reduced):
    rig.configure(reduced_motion=reduced)
    rig.wait(1.6, dt=0.05)
    before = rig.pixels()
    rig.wait(0.8, dt=0.05)
    assert np.array_equal(before, rig.pixels()) == reduced


@pytest.mark.pixels
def test_high_contrast_darkens_the_table_and_larger_text_grows(rig):
    rig.start(scenario_for())
    rig.await_turn()
    felt, banner = rig.pixels()[180, 200].sum(), rig.sight.pictures(Message)[0]
    width = banner.paint(1).width
    rig.configure(high_contrast=True, larger_text=True)
    assert rig.pixels()[180, 200].sum() < felt / 2
    assert banner.paint(1).width > width * 1.1


def test_the_hand_follows_the_chosen_order_at_once(rig):
    rig.start(scenario_for(3))
    rig.await_turn()
    rig.configure(hand_order="rank")
    rig.frame()
    ranks = [card.rank for card in rig.sight.hand]
    assert ranks == sorted(ranks)
    rig.configure(hand_order="payoos")
    rig.frame()
    assert next(iter(rig.sight.hand)).suit is Suit.PAYOO


@pytest.mark.slow
def test_couch_forced_card_plays_itself_only_after_the_usual_asking_and_a_pause(rig):
    rig.configure(autoplay=True)
    pads = {seat: rig.device("pad") for seat in range(4)}
    rig.start(scenario_for(6, humans=pads), pads)
    onlooker = Onlooker(rig)
    while len(rig.game.view(seat := rig.await_turn()).playable) > 1:
        onlooker.take_turn(pads[seat])
    before = rig.game
    rig.wait(10)
    assert "look away" in rig.words
    onlooker.asking, asked = seat, rig.clock
    pads[seat].press(Action.CONFIRM)
    rig.until(lambda: rig.game is not before, dt=0.05)
    assert 0.55 < rig.clock - asked < 7.5
    assert not rig.sight.hand


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["mouse", "keyboard", "pad"])
@pytest.mark.pixels
def test_a_theme_chosen_in_a_game_shows_at_once_and_is_kept(launch, kind):
    rig = launch()
    device = rig.device(kind)
    rig.configure(unlocked=["table/beach", "card_back/waves"])
    rig.start(scenario_for())
    rig.await_turn()
    rig.go(routes.Pause())
    blurred = rig.pixels()[60, 180]
    device.choose("Settings")
    rig.keyboard.press(Action.DOWN)  # round to the tabs
    device.choose("Themes")
    device.choose("table")
    device.choose("card_back")
    assert {back.back for back in rig.sight.pictures(CardBack)} == {"waves"}
    device.choose("Done")
    assert abs(rig.pixels()[60, 180] - blurred).sum() > 30
    device.choose("Resume")
    assert {fan.back.back for fan in rig.sight.pictures(BacksFan)} == {"waves"}
    _, green, blue = launch().pixels()[100, 180]
    assert blue > green * 1.4


@pytest.mark.slow
@pytest.mark.pixels
def test_every_setting_says_what_it_does_and_its_picture_follows_its_value(rig):
    def film():
        for _ in range(4):
            rig.frame(0.45)
            yield rig.pixels()[260:560, 80:260]

    rig.go(routes.SettingsPage())
    for page in range(6):
        rig.mouse.choose(rig.buttons[page])
        for key in [widget.key for widget in rig.sight.widgets if isinstance(widget, Chooser)]:
            rig.keyboard.focus(key)
            assert any(line.text.endswith(".") for line in rig.sight.pictures(Text)), key
            if key == "full_screen":
                continue
            rig.keyboard.press(Action.LEFT)
            changed = list(film())
            rig.keyboard.press(Action.RIGHT)
            assert not np.array_equal(changed, list(film())), key


def test_the_hand_in_the_preview_is_in_the_chosen_order(rig):
    rig.configure(hand_order="rank")
    rig.go(routes.SettingsPage())
    rig.keyboard.focus("hand_order")
    ranks = [face.card.rank for face in rig.sight.pictures(CardFace)]
    assert len(ranks) > 5 and ranks == sorted(ranks)


def test_a_shoulder_button_turns_to_the_next_tab_from_anywhere(rig):
    pad = rig.device("pad")
    rig.go(routes.SettingsPage())
    pad.choose("Themes")
    themes = rig.words
    pad.press(Action.DOWN)
    pad.right_shoulder()
    assert "Card back" in themes and "Card back" not in rig.words
    pad.press(Action.LOOK)
    assert "Card back" in rig.words
