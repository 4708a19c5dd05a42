"""Choosing cards at the table."""

import threading

import pygame
import pytest

from game.ai import levels
from game.controls.actions import Action
from game.table.director import TRICK_STAYS
from tests.support.rig import setup_for


def reach_a_turn_with_barred_cards(rig):
    rig.start(setup_for(3))
    while True:
        rig.await_turn()
        view = rig.match.view(0)
        if rig.scene.name == "play" and view.playable != view.hand:
            return view
        rig.take_turn(rig.keyboard)


@pytest.mark.parametrize("kind", ["mouse", "keyboard"])
def test_a_barred_card_says_why_and_stays_in_the_hand(rig, kind):
    view = reach_a_turn_with_barred_cards(rig)
    rig.device(kind).pick(next(card for card in view.hand if card not in view.playable))
    assert rig.match.view(0) == view
    assert "so you must play one" in rig.words


def test_a_card_dragged_out_is_played_and_one_dragged_back_is_not(rig):
    view = reach_a_turn_with_barred_cards(rig)
    card = view.playable[0]
    x, y = rig.mouse.index_of(card)
    rig.mouse.drag((x, y), (x + 80, y + 20))
    assert rig.match.view(0) == view
    rig.mouse.drag(rig.mouse.index_of(card), (960, 500))
    assert (0, card) in rig.match.view(0).plays


def test_picks_can_be_put_back_and_never_exceed_the_count(rig):
    rig.start(setup_for())
    rig.await_turn()
    hand = rig.table.hand
    for card in hand.cards[:6]:
        rig.mouse.pick(card)
    assert hand.picked == hand.cards[:5]
    assert "put one back" in rig.words
    rig.mouse.pick(hand.cards[1])
    assert "4 of 5 picked" in rig.words
    rig.mouse.choose(rig.scene.button)
    assert 0 in rig.match.to_move


def test_received_cards_are_marked_until_the_first_card_is_played(rig):
    rig.start(setup_for())
    rig.await_turn()
    rig.take_turn(rig.keyboard)
    rig.await_turn()
    assert rig.table.received[0] == set(rig.match.view(0).received)
    assert rig.words.split().count("new") == 5
    rig.take_turn(rig.keyboard)
    assert "new" not in rig.words.split()


def seconds_on_show(rig, hurry):
    rig.until(lambda: not rig.table.middle.trick.complete, dt=0.1)
    rig.until(lambda: rig.table.middle.trick.complete, dt=0.1)
    start = rig.clock
    if hurry:
        rig.keyboard.press(Action.CONFIRM)
    rig.until(lambda: not rig.table.middle.trick.complete, dt=0.05)
    return rig.clock - start


def test_a_finished_trick_stays_a_second_unless_hurried(rig):
    rig.start(setup_for(humans=[]))
    rig.until(lambda: rig.scene.name == "play")
    assert seconds_on_show(rig, hurry=False) >= TRICK_STAYS
    assert seconds_on_show(rig, hurry=True) < TRICK_STAYS / 2


def test_a_press_just_as_the_turn_arrives_plays_nothing(rig):
    reach_a_turn_with_barred_cards(rig)
    rig.take_turn(rig.keyboard)
    rig.until(lambda: rig.called is not None, dt=0.05)
    before = rig.match.game
    rig.keyboard.press(Action.CONFIRM)
    assert rig.match.game is before


def test_frames_go_on_while_a_bot_thinks(rig, monkeypatch):
    may_answer, normal = threading.Event(), levels._STRATEGIES["normal"]
    monkeypatch.setitem(
        levels._STRATEGIES, "normal", lambda *position: may_answer.wait(30) and normal(*position)
    )
    rig.start(setup_for())
    rig.await_turn()
    rig.take_turn(rig.keyboard)
    assert rig.match.to_move == (1, 2, 3)
    may_answer.set()
    rig.await_turn()
    assert rig.scene.name == "play"


def test_the_display_can_be_switched_and_resized_mid_deal(rig):
    rig.start(setup_for(3))
    rig.wait(1.5)
    rig.keyboard.press(Action.FULL_SCREEN)
    assert rig.context.screen.size == pygame.display.get_desktop_sizes()[0]
    rig.keyboard.hold(Action.CONFIRM, True, mod=pygame.KMOD_LALT)
    assert not rig.context.screen.full_screen
    rig.context.screen.window.size = 1260, 540
    rig.await_turn()
    rig.take_turn(rig.mouse)
    assert rig.context.screen.size == (1260, 540)
    assert len(rig.match.view(0).passed) == 5


@pytest.mark.parametrize("players", [3, 4])
def test_every_index_shows_wherever_the_cursor_is(rig, players):
    rig.start(setup_for(players))
    rig.await_turn()
    hand = rig.table.hand
    for _ in hand.cards:
        rig.keyboard.press(Action.RIGHT)
        for card, sprite in hand.sprites.items():
            x, y, scale, angle = sprite.target
            right_edge_of_index = pygame.Vector2(-33, -102).rotate(angle) * scale + (x, y)
            assert hand.card_at(right_edge_of_index) == card
