import pytest

from game.ai.hints import advise
from game.controls.actions import Action
from game.wording.advice import hint_text
from game.wording.language import Language
from tests.support.games import scenario_for
from tests.support.secrecy import Onlooker


def ask_for_hint(rig, device):
    device.press(Action.HINT)
    rig.until(lambda: rig.sight.starred or rig.sight.picked, dt=0.05)
    hint = advise(rig.game.view(rig.called))
    assert hint_text(Language(), hint) in rig.words
    return hint


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_a_hint_is_one_press_from_being_followed(rig, kind):
    device = rig.device(kind)
    rig.start(scenario_for(6))
    rig.await_turn()
    hint = ask_for_hint(rig, device)
    device.choose("Pass them") if kind == "mouse" else device.press(Action.CONFIRM)
    assert set(rig.game.view(0).passed) == set(hint.cards)
    rig.await_turn()
    (card,) = ask_for_hint(rig, device).cards
    device.pick(card) if kind == "mouse" else device.press(Action.CONFIRM)
    assert (0, card) in rig.game.view(0).plays


def test_couch_hint_is_as_private_as_the_hand(rig):
    pads = {seat: rig.device("pad") for seat in range(2)}
    rig.start(scenario_for(4, humans=pads), pads)
    onlooker = Onlooker(rig)
    rig.await_turn()
    words = hint_text(Language(), advise(rig.game.view(0)))
    for pad in pads.values():
        pad.press(Action.HINT)
    rig.wait(1)
    assert words not in rig.words
    onlooker.asking = 0
    pads[0].press(Action.CONFIRM)
    rig.wait(0.5)
    ask_for_hint(rig, pads[0])
    onlooker.asking = None
    pads[0].press(Action.LOOK)
    assert words not in rig.words
