import pytest

from game.ai.hints import advise
from game.controls.actions import Action
from game.table.advice import hint_text
from tests.support.rig import setup_for
from tests.support.secrecy import Onlooker


def ask_for_hint(rig, device):
    device.press(Action.HINT)
    rig.until(lambda: rig.table.hand.hinted, dt=0.05)
    hint = advise(rig.match.view(rig.called))
    assert hint_text(hint) in rig.words
    return hint


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_a_hint_is_one_press_from_being_followed(rig, kind):
    device = rig.device(kind)
    rig.start(setup_for(6))
    rig.await_turn()
    hint = ask_for_hint(rig, device)
    device.choose(rig.scene.button) if kind == "mouse" else device.press(Action.CONFIRM)
    assert set(rig.match.view(0).passed) == set(hint.cards)
    rig.await_turn()
    (card,) = ask_for_hint(rig, device).cards
    device.pick(card) if kind == "mouse" else device.press(Action.CONFIRM)
    assert (0, card) in rig.match.view(0).plays


def test_couch_hint_is_as_private_as_the_hand(rig):
    pads = {seat: rig.device("pad") for seat in range(2)}
    rig.start(setup_for(4, humans=pads), pads)
    onlooker = Onlooker(rig)
    rig.await_turn()
    words = hint_text(advise(rig.match.view(0)))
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


@pytest.mark.parametrize("kind", ["mouse", "pad"])
def test_a_round_is_reviewed_and_replayed_outside_the_score(rig, kind):
    device = rig.device(kind)
    rig.start(setup_for(7, rounds=2))
    rig.play_round(lambda seat: device)
    game = rig.match.game
    device.choose("Review")
    review = rig.scene
    assert rig.faces == {card for hand in game.round.dealt for card in hand}
    for _ in range(2):
        device.choose("Next")
    assert rig.faces == {card for trick in game.round.tricks[1:] for card in trick.cards}

    rig.until(lambda: review.analysis.progress == 1)
    device.choose("Costliest")
    slip = review.slip
    assert (slip.seat, review.step, slip) == (0, slip.step, review.analysis.slips()[0])
    assert f"saved about {round(slip.saving)} points" in rig.words

    device.choose("Replay deal")
    rig.play_round(lambda seat: device)
    again = rig.match.game.round
    assert (again.dealt, again.papayoo) == (game.round.dealt, game.round.papayoo)
    device.choose("Carry on")
    assert rig.scene.name == "score"
    assert rig.match.game == rig.context.store.save.game == game
