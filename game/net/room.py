"""Joins phones to a host or a lobby: their requests in, their states out. It needs no window."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.devices import Phone
from game.match.players import fruit
from game.match.record import parse_cards
from game.net.page_state import lobby_state, seat_state, seatless_state
from game.net.phones import Phones, Visitor
from game.net.protocol import Hint, Move, Next, Profile, React, Request, Sit, Throw, Undo
from game.schema import Json
from game.session.host import Host
from game.session.lobby import Lobby
from game.session.people import as_guest
from game.session.refusals import Refused
from game.wording.language import Language
from game.wording.turns import refusal_text

if TYPE_CHECKING:
    from game.net.connection import Connection
    from game.net.server import Server

USUAL_PORT = 7250


class Room:
    """A seat stays its phone's, even with the server off, until it is given away."""

    def __init__(self) -> None:
        self.phones = Phones()
        self.server: Server | None = None
        self.endpoint = "", USUAL_PORT  # where it listens, or last did or tried to
        self.hand_order = "rising"
        self.language = Language()  # for a page whose own is not one of ours

    @property
    def url(self) -> str:
        return "http://{}:{}".format(*self.endpoint) if self.server else ""

    def open(self, address: str, port: int | None = None) -> None:
        """Raises OSError if the address can't be listened on."""
        from game.net.server import Server  # slow to load, and most games never need it

        self.close()
        self.endpoint = address, port or self.endpoint[1]
        self.server = Server(*self.endpoint, lambda: self.language)
        self.endpoint = address, self.server.port

    def close(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None
        self.phones.start_afresh()

    def connected(self, device: Phone) -> bool:
        return device in self.phones and self.phones[device].connection is not None

    @property
    def asleep(self) -> list[Phone]:
        return [phone for phone in self.phones if not self.connected(phone)]

    def missing(self, host: Host) -> list[int]:
        """The seats that are to move, and whose phones are not connected."""
        phones = host.roster.phones
        return [
            seat for seat in host.to_move if seat in phones and not self.connected(phones[seat])
        ]

    def invite(self, everyone: bool) -> None:
        """As a lobby opens: either all phones are given seats, or only those that ask."""
        for visitor in self.phones.values():
            visitor.wants_seat = everyone

    def update(self, dt: float, host: Host | None, lobby: Lobby | None = None) -> None:
        seats = {phone: seat for seat, phone in host.roster.phones.items()} if host else {}
        for phone in seats:
            self.phones.expect(phone)
        if not self.server:
            return
        for visitor, connection, request in self.phones.requests(self.server, seats):
            _serve(visitor, connection, request, host, seats.get(visitor.device))
        for visitor in self.phones.values():
            seat = seats.get(visitor.device)
            if lobby:
                _arrange(visitor, lobby)
            if not visitor.connection:
                continue
            if host and seat is not None:
                host.attend(seat, dt)
            state = self._state(visitor, visitor.connection.say, host, seat, lobby)
            if state != visitor.shown:
                visitor.shown = state
                visitor.connection.send({"type": "state", **state})

    def _state(
        self,
        visitor: Visitor,
        say: Language,
        host: Host | None,
        seat: int | None,
        lobby: Lobby | None,
    ) -> Json:
        if lobby and (offered := lobby.seat_of(visitor.device)) not in (None, seat):
            return lobby_state(say, lobby, offered or 0)
        if host and seat is not None:
            return seat_state(say, host, seat, self.hand_order)
        return seatless_state(say, bool(lobby), visitor.wants_seat)


def _serve(
    visitor: Visitor,
    connection: "Connection",
    request: Request,
    host: Host | None,
    seat: int | None,
) -> None:
    say = connection.say
    try:
        if isinstance(request, Profile):
            visitor.profile = request
        elif isinstance(request, Sit):
            visitor.wants_seat = True
        elif not host or seat is None:
            connection.refuse("seatless", say("You have no seat in this game."))
        elif isinstance(request, Move):
            host.submit(seat, parse_cards(request.cards), request.turn)
        elif isinstance(request, Hint):
            host.hint(seat, ask=True)
        elif isinstance(request, Undo):
            host.take_back(seat)
        elif isinstance(request, Throw) and host.thrower is not None:  # or it has rolled itself
            host.throw(seat)
        elif isinstance(request, React):
            host.react(seat, request.reaction)
        elif isinstance(request, Next):
            host.carry_on()
    except Refused as refused:
        led = host.state(seat).trick.led_suit if host and seat is not None else None
        connection.refuse(refused.reason.name.lower(), refusal_text(say, refused.reason, led))


def _arrange(visitor: Visitor, lobby: Lobby) -> None:
    device = visitor.device
    with suppress(Refused):
        if visitor.wants_seat and visitor.connection:
            if lobby.seat_of(device) is None:
                lobby.sit(device, lobby.people.owner(device) or as_guest(fruit("mango")))
            visitor.wants_seat = False
        if (profile := visitor.profile) and (seat := lobby.seat_of(device)) is not None:
            visitor.profile = None
            if character := profile.character:
                lobby.change(seat, lambda player: player.dressed(character))
            if profile.name is not None:
                lobby.identify(seat, lobby.person_named(profile.name, lobby.players[seat]))
