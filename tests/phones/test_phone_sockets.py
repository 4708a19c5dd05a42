"""Whole games over real sockets."""

import json
import random
import re

import pytest

from game.controls.actions import Action
from game.phones.server import Line
from tests.support.phones import Client, open_lobby
from tests.support.secrecy import Onlooker


@pytest.fixture
def table(rig):
    """The keyboard in seat 0, phones in 1 and 2, and a bot; the phones may discard."""
    open_lobby(rig, rig.keyboard)
    rig.clients = [Client(rig).join() for _ in range(2)]
    rig.keyboard.choose("Deal!")
    for client in rig.clients:
        client.until(lambda client=client: client.state.get("turn"))
    return rig


def play_until(rig, done, each_step=lambda: None):
    def step():
        for client in rig.clients:
            client.move()
        each_step()
        if rig.called is not None:
            rig.await_turn()
            if onlooker := getattr(rig, "onlooker", None):
                onlooker.take_turn(rig.keyboard)
            else:
                rig.take_turn(rig.keyboard)
        return done()

    rig.until(step)


def test_seven_phones_finish_a_game_through_disconnections_and_learn_no_secret(rig, monkeypatch):
    send, checked = Line.send, []

    def checked_send(line, message):
        """Every message, at the moment it is sent, against what the TV has shown."""
        named = set(re.findall(r'"([SHDCP]\d+)"', json.dumps(message)))
        if named:
            (device,) = (
                d for d, phone in rig.context.phones.hub.phones.items() if phone.line is line
            )
            (seat,) = rig.context.sitting.seats_of(device)
            round_, view = rig.match.game.round, rig.match.view(seat)
            on_tv = {sprite.card for sprite in rig.table.middle.sprites}
            assert set(rig.table.hands[seat]) <= {*round_.dealt[seat], *view.received}
            known = {*rig.table.hands[seat], *on_tv, rig.table.papayoo}
            assert named <= set(map(str, known))
            checked.append(message)
        send(line, message)

    monkeypatch.setattr(Line, "send", checked_send)
    open_lobby(rig, rig.keyboard, players=3, rounds=2)
    rig.clients = [Client(rig).join() for _ in range(7)]
    rig.keyboard.choose("Deal!")
    rig.onlooker, rng, drops = Onlooker(rig), random.Random(1), []

    def misbehave():
        client = rng.choice(rig.clients)
        if rng.random() < 0.3:
            client.reconnect()
            drops.append(client)
        if client.state.get("may_carry_on"):
            client.send("next")
            client.until(lambda: rig.scene.name != "score")
        elif client.state.get("turn"):
            client.send("hint")

    play_until(rig, lambda: rig.scene.name == "podium", misbehave)
    assert (rig.match.game.players, sum(rig.match.game.totals)) == (8, 500)
    assert set(drops) == set(rig.clients)
    assert len(checked) > 500


def test_phones_discard_at_once_while_the_screen_is_still_choosing(table):
    table.await_turn()
    for client in reversed(table.clients):
        client.move()
    assert 0 in table.match.to_move
    assert not {1, 2} & set(table.match.to_move)


def test_a_phone_moves_only_for_its_own_seat_in_its_turn_and_once(table):
    first, second = table.clients
    turn, mine, theirs = first.state["turn"], first.state["hand"], second.state["hand"]
    assert first.refusal("move", turn=turn, cards=theirs[:5], seat=2) == "not_in_hand"
    assert first.refusal("move", turn=turn, cards=mine[:4]) == "wrong_count"
    assert first.refusal("move", turn=turn, cards=mine[:1] * 5) == "wrong_count"
    assert first.refusal("move", turn="old", cards=mine[:5]) == "stale"
    assert first.refusal("next") == "early"
    first.move()
    assert first.refusal("move", turn=turn, cards=mine[:5]) == "early"
    assert Client(table).join().refusal("move", turn=turn, cards=theirs[:5]) == "seatless"
    table.keyboard.press(Action.PAUSE)
    assert second.refusal("move", turn=turn, cards=theirs[:5]) == "early"
    assert 2 in table.match.to_move


def test_a_phones_forced_card_plays_itself_but_a_choice_waits(rig):
    rig.context.settings.autoplay = True
    open_lobby(rig, rig.keyboard, players=6, humans=())
    client = Client(rig).join()
    rig.keyboard.choose("Deal!")
    while True:
        rig.until(lambda: 0 in rig.match.to_move, dt=0.1)
        playable = rig.match.view(0).playable
        if len(playable) == 1:
            break
        client.until(lambda: client.state.get("turn"))
        rig.wait(8)
        assert rig.match.view(0).playable == playable
        client.move()
    rig.until(lambda: playable[0] not in rig.match.view(0).hand)


def test_a_phone_is_back_in_its_seat_after_the_game_is_restarted(launch, table):
    play_until(table, lambda: table.match.turn > (1, 6))
    url = table.context.phones.hub.url
    hands = [set(map(str, table.match.view(seat).hand)) for seat in (1, 2)]
    rig = launch()
    assert rig.context.phones.hub.server is None
    saved = (rig.data_dir / "autosave.json").read_text()
    rig.keyboard.choose("Continue")
    assert (rig.context.phones.hub.url, rig.context.unclaimed_seats()) == (url, [0])
    for client, hand in zip(table.clients, hands, strict=True):
        client.reconnect(rig)
        assert set(client.state["hand"]) == hand
        assert client.secret not in saved


@pytest.mark.parametrize("successor", ["phone", "pad", "bot"])
def test_the_tv_names_a_missing_phone_and_the_host_gives_its_seat_away(table, successor):
    gone = table.clients.pop()
    gone.socket.close()
    play_until(table, lambda: "Waiting for Coco's phone" in table.words)
    hand = set(map(str, table.match.view(2).hand))
    table.wait(1)
    table.keyboard.press(Action.CONFIRM)
    if successor == "phone":
        table.clients.append(Client(table).join())
        assert "hand" not in table.clients[-1].state
    elif successor == "pad":
        pad = table.device("pad")
        pad.press(Action.CONFIRM)
    else:
        table.mouse.click((table.scene.cards[2].player.rect.right - 9, 520))
    table.mouse.choose("Done")

    if successor == "phone":
        new = table.clients[-1]
        new.until(lambda: new.state.get("turn"))
        assert set(new.state["hand"]) == hand
    elif successor == "pad":
        assert (table.await_turn(), table.context.sitting.owners[2]) == (2, pad.device)
    else:
        table.until(lambda: table.scene.name == "play")
    gone.reconnect()
    assert gone.state["screen"] == "lobby"


def test_a_lone_phone_player_is_never_shown_on_the_tv(rig):
    open_lobby(rig, rig.keyboard, players=6, humans=())
    rig.clients = [Client(rig).join()]
    rig.context.settings.hands = "open"
    rig.keyboard.choose("Deal!")
    onlooker = Onlooker(rig)
    play_until(rig, lambda: rig.scene.name == "score", lambda: rig.keyboard.press(Action.LOOK))
    assert onlooker.frames > 0 == onlooker.frames_with_a_hand


def test_a_phone_that_stops_reading_holds_nothing_up(table):
    stalled = table.clients.pop()
    stalled.move()
    line = table.context.phones.hub.phones[table.context.sitting.owners[2]].line
    stalled.socket.recv_flow_control.acquire()  # its reading thread now takes nothing in
    for _ in range(2000):
        line.send({"type": "filler", "text": "x" * 20_000})
    play_until(table, lambda: "Waiting for Coco's phone" in table.words)
    stalled.socket.recv_flow_control.release()
    assert table.scene.name == "play"


def open_players(rig):
    rig.keyboard.press(Action.PAUSE)
    rig.keyboard.choose("Players")


def test_phones_turned_off_and_on_again_keep_their_own_seats(table):
    hands = [client.state["hand"] for client in table.clients]
    open_players(table)
    table.keyboard.focus("Play with phones")
    for action in (Action.RIGHT, Action.LEFT):
        table.keyboard.press(action)
    for client in reversed(table.clients):
        client.reconnect()
    table.keyboard.choose("Done")
    for client in table.clients:
        client.reconnect()
    assert [client.state["hand"] for client in table.clients] == hands


def test_an_onlookers_phone_is_not_handed_a_sleeping_players_seat(table):
    onlooker, owners = Client(table).join(), dict(table.context.sitting.owners)
    table.clients[0].socket.close()
    table.until(lambda: table.context.phones.awaited(table.context.sitting))
    open_players(table)
    table.keyboard.choose("Done")
    onlooker.read()
    assert (table.context.sitting.owners, onlooker.state["screen"]) == (owners, "lobby")


def test_continuing_with_the_network_down_keeps_the_phones_seats(launch, table, monkeypatch):
    saved = table.context.store.save.phones

    def no_network(address, port):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr("game.phones.server._listen", no_network)
    rig = launch()
    rig.keyboard.choose("Continue")
    assert "can't be reached" in rig.words
    assert rig.context.store.save.phones == saved
