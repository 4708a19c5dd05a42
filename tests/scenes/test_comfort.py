"""The settings that change how the game looks and handles."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.controls.actions import Action
from game.rules import Card, Suit
from game.table.card_art import CardFace
from game.ui import theme
from game.ui.prompts import Glyph
from tests.support.rig import setup_for
from tests.support.secrecy import Onlooker


def switch(rig, **settings):
    vars(rig.context.settings).update(settings)
    rig.context.apply_settings()


def picture(rig):
    rig.app.draw()
    return pygame.surfarray.array3d(rig.context.screen.snapshot()).astype(int)


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_the_menu_stands_still(rig, reduced):
    switch(rig, reduced_motion=reduced)
    rig.wait(1.6, dt=0.05)
    before = picture(rig)
    rig.wait(0.8, dt=0.05)
    assert np.array_equal(before, picture(rig)) == reduced


def test_high_contrast_darkens_the_table_and_larger_text_grows(rig):
    rig.start(setup_for())
    rig.await_turn()
    felt, banner = picture(rig)[180, 200].sum(), rig.table.banner.showing
    width = banner.paint(1).width
    switch(rig, high_contrast=True, larger_text=True)
    assert picture(rig)[180, 200].sum() < felt / 2
    assert banner.paint(1).width > width * 1.1


def test_the_hand_follows_the_chosen_order_at_once(rig):
    rig.start(setup_for(3))
    rig.await_turn()
    switch(rig, hand_order="rank")
    ranks = [card.rank for card in rig.table.hand.cards]
    assert ranks == sorted(ranks)
    switch(rig, hand_order="payoos")
    assert rig.table.hand.cards[0].suit is Suit.PAYOO


def test_confirm_and_back_swap_on_pads_and_in_their_prompts(rig):
    switch(rig, swap_confirm=True)
    pad = rig.device("pad")
    pad.focus("Settings")
    assert [p.action for p in rig.drawn if isinstance(p, Glyph)] == [Action.BACK]
    pad.press(Action.BACK)
    assert rig.scene.name == "settings"
    pad.press(Action.CONFIRM)
    assert rig.scene.name == "menu"


def test_couch_forced_card_plays_itself_only_after_the_usual_asking_and_a_pause(rig):
    switch(rig, autoplay=True)
    pads = {seat: rig.device("pad") for seat in range(4)}
    rig.start(setup_for(6, humans=pads), pads)
    onlooker = Onlooker(rig)
    while len(rig.match.view(seat := rig.await_turn()).playable) > 1:
        onlooker.take_turn(pads[seat])
    before = rig.match.game
    rig.wait(10)
    assert "look away" in rig.words
    onlooker.asking, asked = seat, rig.clock
    pads[seat].press(Action.CONFIRM)
    rig.until(lambda: rig.match.game is not before, dt=0.05)
    assert 0.55 < rig.clock - asked < 7.5
    assert not rig.table.hand


def test_the_suits_differ_in_greyscale(rig):
    def pip(suit):
        grey = pygame.transform.grayscale(CardFace(Card(suit, 5)).paint(1))
        return pygame.surfarray.array3d(grey)[24:72, 78:126, 0].astype(int)

    for one, other in combinations(Suit, 2):
        assert (abs(pip(one) - pip(other)) > 60).mean() > 0.08, (one, other)


def luminance(colour):
    parts = np.array(pygame.Color(colour)[:3]) / 255
    linear = np.where(parts <= 0.03928, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722) + 0.05


@pytest.mark.parametrize(
    "light", ["text", "muted", "accent", "points", "good", "warning", "cursor"]
)
def test_the_palette_keeps_a_contrast_of_four_and_a_half(light):
    assert luminance(theme.resolve(light)) / luminance(theme.resolve("row")) >= 4.5
