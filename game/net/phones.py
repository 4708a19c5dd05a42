"""Which phones have joined, and letting them in. All of this runs on the host's thread."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.devices import Phone
from game.match.players import Player
from game.net.protocol import VERSION, Join, Request, Resume
from game.rate_limit import RateLimit
from game.schema import Json
from game.session.people import People

if TYPE_CHECKING:
    from game.net.connection import Connection
    from game.net.server import Server

MAX_PHONES = 24
WRONG_CODES, SECONDS_PER_WRONG_CODE = 5, 6

_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY"  # none that is easily taken for another
_CODE_LENGTH = 5
_SECRET_LENGTH = 32


class Absence(Enum):
    LEFT = auto()
    REMOVED = auto()


@dataclass
class Visitor:
    """A phone that has been let in, whether or not it is connected or has a seat."""

    device: Phone
    number: int
    player: Player | None = None  # who it last said it was, or sat as
    wants_seat: bool = False
    absence: Absence | None = None  # it then gets no seat until it asks
    seated_at: object = None  # the lobby or host at which it had a seat a moment ago
    connection: "Connection | None" = None
    shown: Json | None = None


class Phones(dict[Phone, Visitor]):
    def __init__(self, people: People) -> None:
        super().__init__()
        self._people, self._inviting = people, True
        self.code = ""
        self._guesses: defaultdict[str, RateLimit] = defaultdict(
            lambda: RateLimit(WRONG_CODES, 1 / SECONDS_PER_WRONG_CODE)
        )
        self._all_guesses = RateLimit(WRONG_CODES * 8, 1)

    def start_afresh(self) -> None:
        """For a server that has started or stopped: a new code, and nobody connected."""
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        for visitor in self.values():
            visitor.wants_seat |= bool(visitor.seated_at) and self._inviting
            visitor.connection = visitor.seated_at = None

    def invite(self, everyone: bool) -> None:
        """As a lobby opens: either all phones are given seats, or only those that ask."""
        self._inviting = everyone
        for visitor in self.values():
            visitor.wants_seat = self._is_invited(visitor)

    def _is_invited(self, visitor: Visitor) -> bool:
        """Not if it has left, nor if its owner has since picked up something else."""
        owner = self._people.owner(visitor.device)
        in_hand = owner and self._people.device_of(owner)
        return self._inviting and not visitor.absence and in_hand in (None, visitor.device)

    def expect(self, device: Phone) -> Visitor:
        """This phone is let in from now on."""
        if device not in self:
            taken = {visitor.number for visitor in self.values()}
            self[device] = Visitor(device, next(n for n in count(1) if n not in taken))
        return self[device]

    def requests(
        self, server: "Server", seated: Collection[Phone]
    ) -> Iterator[tuple[Visitor, "Connection", Request]]:
        """What the phones that were let in have asked for since the last call."""
        for _ in range(server.inbox.qsize()):
            connection, request = server.inbox.get()
            visitor = next((v for v in self.values() if v.connection is connection), None)
            if request is None:
                if visitor:
                    visitor.connection = None
            elif isinstance(request, Join | Resume):
                self._greet(connection, request, seated)
            elif visitor:
                yield visitor, connection, request
            else:
                _turn_away(connection)

    def _greet(
        self, connection: "Connection", request: Join | Resume, seated: Collection[Phone]
    ) -> None:
        say = connection.say
        if request.version != VERSION:
            connection.refuse("version", say("This page is out of date. Reload it."))
        elif connection.admitted:
            connection.refuse("repeated", say("You have already joined."))
        elif visitor := self._known(Phone(_digest(request.secret))):
            _admit(visitor, connection, request)
        elif isinstance(request, Join):
            self._join(connection, request, seated)
        else:
            _turn_away(connection)

    def _known(self, device: Phone) -> Visitor | None:
        """A phone that remembers a person needs no code."""
        if device not in self and self._people.owner(device):
            visitor = self.expect(device)
            visitor.wants_seat = self._is_invited(visitor)
        return self.get(device)

    def _join(self, connection: "Connection", request: Join, seated: Collection[Phone]) -> None:
        code = request.code.strip().upper()
        limits, say = (self._guesses[connection.address], self._all_guesses), connection.say
        if not all(limit.available for limit in limits):
            connection.refuse("throttled", say("Too many wrong codes. Wait a moment."))
        elif not secrets.compare_digest(_digest(code), _digest(self.code)):
            for limit in limits:
                limit.spend()
            connection.refuse("code", say("That is not the code on the TV."))
        elif not self._make_room(seated):
            connection.refuse("full", say("Too many phones have joined."))
        else:
            if len(request.secret) < _SECRET_LENGTH:
                request = replace(request, secret=secrets.token_urlsafe(_SECRET_LENGTH * 3 // 4))
            _admit(self.expect(Phone(_digest(request.secret))), connection, request)

    def _make_room(self, seated: Collection[Phone]) -> bool:
        for device, visitor in list(self.items()):
            if len(self) >= MAX_PHONES and not visitor.connection and device not in seated:
                del self[device]
        return len(self) < MAX_PHONES


def _admit(visitor: Visitor, connection: "Connection", request: Join | Resume) -> None:
    if earlier := visitor.connection:
        earlier.refuse("elsewhere", earlier.say("Your seat is now open on another page."))
        earlier.hang_up()
    connection.admitted = True
    connection.send({"type": "welcome", "secret": request.secret})
    visitor.wants_seat |= isinstance(request, Join)
    visitor.connection, visitor.shown = connection, None


def _turn_away(connection: "Connection") -> None:
    connection.refuse("stranger", connection.say("Join with the code on the TV first."))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
