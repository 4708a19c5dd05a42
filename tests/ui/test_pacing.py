import pygame

from game.controls.actions import Action
from tests.support.devices import post
from tests.support.games import scenario_for


def run_at(rig, seconds_a_frame, seconds):
    for _ in range(round(seconds / seconds_a_frame)):
        rig.app.pacer.note(seconds_a_frame)


def test_a_slow_machine_gets_cheaper_frames_and_then_fewer(rig):
    canvas, pacer = rig.app.canvas, rig.app.pacer
    run_at(rig, 0.016, 10)
    pacer.note(30)
    run_at(rig, 0.016, 10)
    assert (canvas.thrifty, pacer.rate) == (False, 60)
    run_at(rig, 0.03, 4)
    assert (canvas.thrifty, pacer.rate) == (True, 60)
    run_at(rig, 0.03, 4)
    assert pacer.rate == 30


def test_the_renderer_can_be_changed_in_the_middle_of_a_deal(rig):
    rig.start(scenario_for())
    rig.wait(1.5)
    rig.app.canvas.reopen(software=True)
    rig.await_turn()
    rig.take_turn(rig.mouse)
    assert rig.app.screen.size == (640, 360)


def test_paused_or_minimised_the_game_rests_until_stirred(rig):
    rig.start(scenario_for(humans=[]))
    rig.wait(2)
    assert not rig.app.resting
    rig.keyboard.press(Action.PAUSE)
    rig.wait(2)
    assert rig.app.resting
    rig.keyboard.press(Action.BACK)
    assert not rig.app.resting

    post(pygame.WINDOWMINIMIZED)
    rig.frame()
    rig.wait(1)
    game = rig.game
    rig.wait(10)
    assert (rig.app.resting, rig.game) == (True, game)
    assert (pygame.mixer.music.get_busy(), pygame.mixer.music.get_volume()) == (True, 0)
    post(pygame.WINDOWRESTORED)
    rig.until(lambda: rig.game != game)
