"""Whole games with several people at one screen, watched by an onlooker on every frame."""

from game.controls.actions import Action
from game.rules import Limit
from game.scenes import routes
from tests.support.games import scenario_for
from tests.support.secrecy import Onlooker


def open_setup(rig, host, players=4):
    rig.configure(setup=scenario_for(players, limit=Limit(rounds=2)), way="turns")
    host.choose("New game")


def play_in_secret(rig, devices):
    onlooker = Onlooker(rig)
    assert [seat for seat, player in enumerate(rig.players) if player.human] == list(devices)
    while rig.scene != "podium":
        onlooker.play_round(devices)
        game = rig.game
        devices[0].choose(rig.buttons[0])
        rig.frame(0.02)
    assert sum(game.totals) == 500
    assert 0 < onlooker.frames_with_a_hand < onlooker.frames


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
    for seat in (1, 2):
        pad.choose(seat)
        pad.focus("controller", seat)
        while rig.seating[seat] != "Pad 1":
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
    cards = {ann: 1, bo: 2}
    ann.press(Action.LEFT)
    for pad, seat in cards.items():
        pad.choose("name", seat)
    for pad, key in ((ann, "A"), (bo, "B"), (ann, "N"), (late, None), (bo, "O"), (ann, "N")):
        pad.choose(key, cards[pad]) if key else pad.press(Action.CONFIRM)
    host.press(Action.PAUSE)
    seats = rig.players
    assert [seat.name for seat in seats] == ["Mango", "Ann", "Bo", "Kiwi"]
    assert (seats[1].character, all(seat.human for seat in seats)) == ("mango", True)

    rig = launch()
    rig.configure(setup=scenario_for(3), way="turns")
    rig.mouse.choose("New game")
    pad = rig.device("pad")
    for action in (Action.CONFIRM, Action.DOWN, Action.RIGHT):
        pad.press(action)
    assert rig.find("name", 1)[0].words == "Ann"


def test_couch_seat_is_left_with_back_and_a_bot_fills_it(rig):
    host, guest = rig.device("pad"), rig.device("pad")
    open_setup(rig, host)
    guest.press(Action.CONFIRM)
    guest.press(Action.BACK)
    assert rig.seating == ["Pad 1", *["Normal bot"] * 3]
    guest.press(Action.CONFIRM)
    host.press(Action.BACK)
    assert rig.seating[:2] == ["Normal bot", "Pad 2"]
    guest.choose("Deal!")
    assert [seat.human for seat in rig.players] == [False, True, False, False]


def test_couch_setup_survives_pads_coming_and_going(rig):
    host, guest = rig.device("pad"), rig.device("pad")
    open_setup(rig, host)
    guest.press(Action.CONFIRM)
    guest.unplug()
    host.unplug()
    assert rig.seating[:2] == ["Mouse/keys"] * 2
    first, second = rig.device("pad"), rig.device("pad")
    for pad, action in ((first, Action.CONFIRM), (second, Action.CONFIRM), (first, Action.PAUSE)):
        pad.press(action)
    rig.go(routes.Players())
    assert rig.seating[:2] == ["Pad 1", "Pad 2"]
