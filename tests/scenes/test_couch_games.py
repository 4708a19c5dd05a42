"""Whole games with several people at one screen, watched by an onlooker on every frame."""

from game.controls.actions import DESK, Action
from game.rules import Limit
from tests.support.rig import setup_for
from tests.support.secrecy import Onlooker


def open_setup(rig, host, players=4):
    rig.context.settings.setup = setup_for(players, limit=Limit(rounds=2))
    host.choose("New game")


def play_in_secret(rig, devices):
    onlooker = Onlooker(rig)
    assert rig.context.sitting.owners == {seat: d.device for seat, d in devices.items()}
    places = [plate.place for plate in rig.table.plates]
    while rig.scene.name != "podium":
        onlooker.play_round(devices)
        devices[0].choose(rig.scene.form.widgets[0])
    assert sum(rig.match.game.totals) == 500
    assert 0 < onlooker.frames_with_a_hand < onlooker.frames
    assert [plate.place for plate in rig.table.plates] == places


def test_couch_game_with_eight_pads(rig):
    pads = [rig.device("pad") for _ in range(8)]
    open_setup(rig, pads[0])
    for pad in pads[1:]:
        pad.press(Action.CONFIRM)
    pads[5].press(Action.PAUSE)
    play_in_secret(rig, dict(enumerate(pads)))
    assert all(pad.virtual.rumbles for pad in pads)


def test_couch_game_with_two_pads_a_mouse_and_bots(rig):
    pads = [rig.device("pad"), rig.device("pad", vendor=0x054C)]
    open_setup(rig, rig.mouse, players=5)
    for pad in pads:
        pad.press(Action.CONFIRM)
    rig.mouse.choose("Deal!")
    play_in_secret(rig, {0: rig.mouse, 1: pads[0], 2: pads[1]})


def test_couch_game_with_three_players_on_one_pad(rig):
    pad = rig.device("pad")
    open_setup(rig, pad, players=3)
    for card in rig.scene.cards[1:]:
        pad.choose(card)
        pad.focus(card.player, card.form)
        while card.player.words != "Pad 1":
            pad.press(Action.LEFT)
        pad.press(Action.BACK)
    pad.choose("Deal!")
    play_in_secret(rig, dict.fromkeys(range(3), pad))


def test_couch_players_spell_names_at_the_same_time_and_are_remembered(launch):
    rig = launch()
    host, ann, bo, late = (rig.device("pad") for _ in range(4))
    open_setup(rig, host, players=3)
    for pad in (ann, bo):
        pad.press(Action.CONFIRM)
    cards = dict(zip((ann, bo), rig.scene.cards[1:], strict=True))
    ann.press(Action.LEFT)
    for pad, card in cards.items():
        pad.choose(card.name, card.form)
    for pad, key in ((ann, "A"), (bo, "B"), (ann, "N"), (late, None), (bo, "O"), (ann, "N")):
        pad.choose(key, cards[pad].name_pad.form) if key else pad.press(Action.CONFIRM)
    host.press(Action.PAUSE)
    seats = rig.match.seats
    assert [seat.name for seat in seats] == ["Mango", "Ann", "Bo", "Kiwi"]
    assert (seats[1].character, all(seat.human for seat in seats)) == ("mango", True)

    rig = launch()
    rig.context.settings.setup = setup_for(3)
    rig.mouse.choose("New game")
    pad = rig.device("pad")
    for action in (Action.CONFIRM, Action.DOWN, Action.RIGHT):
        pad.press(action)
    assert rig.scene.cards[1].seat.name == "Ann"


def test_couch_seat_is_left_with_back_and_a_bot_fills_it(rig):
    host, guest = rig.device("pad"), rig.device("pad")
    open_setup(rig, host)
    guest.press(Action.CONFIRM)
    guest.press(Action.BACK)
    assert rig.scene.seating.owners() == {0: host.device}
    guest.press(Action.CONFIRM)
    host.press(Action.BACK)
    guest.choose("Deal!")
    assert rig.context.sitting.owners == {1: guest.device}
    assert [seat.human for seat in rig.match.seats] == [False, True, False, False]


def test_couch_setup_survives_pads_coming_and_going(rig):
    host, guest = rig.device("pad"), rig.device("pad")
    open_setup(rig, host)
    guest.press(Action.CONFIRM)
    guest.unplug()
    host.unplug()
    assert rig.scene.seating.owners() == {0: DESK, 1: DESK}
    first, second = rig.device("pad"), rig.device("pad")
    for pad, action in ((first, Action.CONFIRM), (second, Action.CONFIRM), (first, Action.PAUSE)):
        pad.press(action)
    assert rig.context.sitting.owners == {0: first.device, 1: second.device}
