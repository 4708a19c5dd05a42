from game.devices import DESK, Gamepad, Phone
from game.session.lobby import Lobby
from game.session.roster import Roster
from tests.support.games import players_for

PADS = [Gamepad(number) for number in range(9)]
PHONE = Phone("key")


def lobby_of(devices, size=4, humans=(0,), new_game=True):
    roster = Roster.of(players_for(size, humans), devices)
    return Lobby(roster, devices[0], [DESK, *PADS, PHONE], new_game)


def result(lobby):
    return lobby.result(lambda player: player.name)


def test_newcomers_take_unclaimed_seats_then_bots_then_new_ones_then_the_mouses():
    lobby = lobby_of({0: DESK}, humans=(0, 2))
    assert [lobby.join(pad) for pad in PADS] == [True] * 8 + [False]
    assert lobby.arrivals == [2, 1, 3, 4, 5, 6, 7, 0]
    assert len({player.character for player in lobby.players}) == 8


def test_in_the_middle_of_a_game_no_seat_is_added_and_an_abandoned_one_goes_first():
    lobby = lobby_of({0: DESK, 2: PHONE}, size=3, humans=(0, 2), new_game=False)
    lobby.abandoned = [2]
    assert [lobby.join(pad) for pad in PADS[:3]] == [True, True, False]
    assert result(lobby).devices == {0: DESK, 2: PADS[0], 1: PADS[1]}


def test_someone_who_steps_out_gets_the_same_seat_back_and_a_guest_leads_meanwhile():
    lobby = lobby_of({0: PADS[0]})
    for pad in PADS[1:3]:
        lobby.join(pad)
    lobby.leave(2)
    lobby.leave(0)
    assert (lobby.leader, lobby.owners) == (PADS[1], {1: PADS[1]})
    lobby.join(PADS[2])
    assert lobby.seat_of(PADS[2]) == 2


def test_the_seats_of_unplugged_pads_go_to_the_leader_only_in_a_new_game():
    for new_game, device in ((True, DESK), (False, PADS[1])):
        lobby = lobby_of({0: PADS[0], 1: PADS[1]}, humans=(0, 1), new_game=new_game)
        lobby.connect([DESK])
        assert (lobby.leader, result(lobby).devices[1]) == (DESK, device)


def test_a_phone_has_one_seat_but_a_pad_can_be_shared():
    lobby = lobby_of({0: PADS[0], 1: PHONE}, humans=(0, 1))
    assert PHONE in lobby.devices_for(1)
    assert (PHONE in lobby.devices_for(2), PADS[0] in lobby.devices_for(2)) == (False, True)


def test_a_bot_gives_up_its_character_and_no_name_is_shown_twice():
    lobby = lobby_of({0: DESK}, humans=(0, 1, 2))
    lobby.set_character(0, "lychee")
    for seat in (1, 2):
        lobby.rename(seat, "  Lychee ")
    names = [player.name for player in result(lobby).players]
    assert names == ["Lychee", "Lychee 2", "Lychee 3", "Mango"]


def test_phones_that_join_in_the_same_moment_get_a_seat_each():
    lobby, phones = lobby_of({0: DESK}), [Phone("one"), Phone("two")]
    for phone in phones:
        lobby.join(phone)
    assert result(lobby).phones == {1: phones[0], 2: phones[1]}


def test_teaming_up_seats_friends_alternately_at_the_smallest_table_and_takes_four_at_most():
    lobby = lobby_of({0: PADS[0], 1: PADS[1]}, size=7, humans=(0, 1))
    lobby.team_up()
    sizes = [len(lobby.players)]
    for pad in PADS[2:5]:
        sizes.append(lobby.join(pad) and len(lobby.players))
    assert sizes == [4, 6, 8, False]
    assert lobby.owners == dict(zip((0, 2, 4, 6), PADS, strict=False))
    assert (lobby.devices_for(1), len({player.character for player in lobby.players})) == ([], 8)
    lobby.leave(2)
    lobby.team_up()
    assert result(lobby).devices == {0: PADS[0], 2: PADS[2], 4: PADS[3]}
