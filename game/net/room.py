"""Joins phones to a host or a lobby: their requests in, their states out. It needs no window."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.devices import Device, Phone
from game.match.record import parse_cards
from game.net.lobby_state import lobby_state
from game.net.page_state import seat_state
from game.net.phones import Phones, Visitor
from game.net.protocol import (
    Choose,
    Deal,
    Hint,
    Move,
    Next,
    React,
    Rematch,
    Request,
    SeatRequest,
    Throw,
    Undo,
)
from game.net.seating import Seating
from game.net.terms import rematch_caller, serve_terms
from game.session.host import Host
from game.session.lobby import Lobby
from game.session.people import People
from game.session.refusals import Objection, Refused, refuse_unless
from game.wording.language import Language
from game.wording.turns import refusal_text

if TYPE_CHECKING:
    from game.net.connection import Connection
    from game.net.server import Server

USUAL_PORT = 7250

_PAGES_PER_UPDATE = 2  # they take turns, as eight states would fill a third of a frame


class Room:
    """A seat stays its phone's, even with the server off, until it is given away."""

    def __init__(self, people: People) -> None:
        self._people, self.phones = people, Phones(people)
        self.server: Server | None = None
        self.endpoint = "", USUAL_PORT  # where it listens, or last did or tried to
        self.hand_order = "rising"
        self.language = Language()  # for a page whose own is not one of ours
        self._rota = 0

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
        self.phones.invite(everyone)

    def update(
        self,
        dt: float,
        host: Host | None,
        lobby: Lobby | None = None,
        expected: Collection[Device] = (),
    ) -> None:
        seated = list(host.roster.everyone.phones.values()) if host else []
        for phone in seated:
            self.phones.expect(phone)
        if not self.server:
            return
        seating = Seating(self._people, host, lobby, self.asleep, self.language, expected)
        answered = set()
        for visitor, connection, request in self.phones.requests(self.server, seated):
            self._serve(seating, visitor, connection, request)
            answered.add(visitor.device)
        for visitor in self.phones.values():
            seating.settle(visitor)
        awake = [(each, each.connection) for each in self.phones.values() if each.connection]
        self._rota += _PAGES_PER_UPDATE
        for index, (visitor, connection) in enumerate(awake):
            if host and (seat := seating.playing(visitor.device)) is not None:
                host.attend(seat, dt)
            due = (index + self._rota) % len(awake) < _PAGES_PER_UPDATE
            if due or visitor.device in answered or not visitor.shown:
                self._show(seating, visitor, connection)

    def _serve(
        self, seating: Seating, visitor: Visitor, connection: "Connection", request: Request
    ) -> None:
        phone, say = visitor.device, connection.say
        host, seat = seating.host, seating.playing(phone)
        try:
            if isinstance(request, SeatRequest):
                seating.serve(visitor, request)
            elif isinstance(request, Choose | Deal):
                serve_terms(request, seating.lobby, phone)
            elif not host or seat is None:
                connection.refuse("seatless", say("You have no seat in this game."))
            elif isinstance(request, Rematch):
                refuse_unless(rematch_caller(host, self.asleep) == phone, Objection.NOT_FIRST)
                host.rematch_called = True
            else:
                _play(host, seat, request)
        except Refused as refused:
            led = host.state(seat).trick.led_suit if host and seat is not None else None
            connection.refuse(refused.reason.name.lower(), refusal_text(say, refused.reason, led))

    def _show(self, seating: Seating, visitor: Visitor, connection: "Connection") -> None:
        host, seat = seating.host, seating.playing(visitor.device)
        if host and seat is not None:
            first = rematch_caller(host, self.asleep) == visitor.device
            state = seat_state(connection.say, host, seat, self.hand_order, first)
        else:
            state = lobby_state(connection.say, seating, visitor)
        if state != visitor.shown:
            visitor.shown = state
            connection.send({"type": "state", **state})


def _play(host: Host, seat: int, request: Request) -> None:
    match request:
        case Move():
            host.submit(seat, parse_cards(request.cards), request.turn)
        case Hint():
            host.hint(seat, ask=True)
        case Undo():
            host.take_back(seat)
        case Throw() if host.thrower is not None:  # or it has rolled itself
            host.throw(seat)
        case React():
            host.react(seat, request.reaction)
        case Next():
            host.carry_on()
