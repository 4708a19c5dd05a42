"""Which phones have joined, and letting them in. All of this runs on the main thread."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from game.fields import Json
from game.phones.allowance import Allowance
from game.phones.requests import Join, Profile, Request, Resume
from game.words import _

if TYPE_CHECKING:
    from game.phones.server import Line, Server

USUAL_PORT = 7250
MAX_PHONES = 24
WRONG_CODES, SECONDS_PER_WRONG_CODE = 5, 6

_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY"  # none that is easily taken for another
_CODE_LENGTH = 5


@dataclass
class Phone:
    number: int
    key: str  # its secret's digest, so that a save gives no secret away
    profile: Profile | None = None  # chosen on the phone, and not yet given to a seat
    wants_seat: bool = False
    line: "Line | None" = None
    shown: Json | None = None

    @property
    def device(self) -> int:
        """Below the mouse's, and so apart from every pad's."""
        return -1 - self.number

    def show(self, state: Json) -> None:
        if self.line and state != self.shown:
            self.shown = state
            self.line.send(state)

    def refuse(self, why: str, text: str) -> None:
        if self.line:
            self.line.refuse(why, text)


class Hub:
    def __init__(self) -> None:
        self.server: Server | None = None
        self.phones: dict[int, Phone] = {}  # by device
        self.code = ""
        self.address, self.port = "", USUAL_PORT  # where it listens, or last did or tried to
        self.seated: set[int] = set()  # the devices that must not be forgotten
        self._guesses: defaultdict[str, Allowance] = defaultdict(
            lambda: Allowance(WRONG_CODES, 1 / SECONDS_PER_WRONG_CODE)
        )
        self._all_guesses = Allowance(WRONG_CODES * 8, 1)

    @property
    def url(self) -> str:
        return f"http://{self.server.address}:{self.server.port}" if self.server else ""

    def start(self, address: str) -> None:
        """Raises OSError if the address can't be listened on."""
        from game.phones.server import Server  # slow to load, and most games never need it

        self.stop()
        self.address = address
        self.server = Server(address, self.port)
        self.port = self.server.port
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None
        for phone in self.phones.values():
            phone.line = None

    def expect(self, key: str) -> Phone:
        """The phone with this key, which is let in from now on."""
        if known := self._with_key(key):
            return known
        taken = {phone.number for phone in self.phones.values()}
        phone = Phone(next(number for number in count(1) if number not in taken), key)
        self.phones[phone.device] = phone
        return phone

    def poll(self) -> Iterator[tuple[Phone, Request]]:
        """What the phones that were let in have asked for since the last call."""
        if not self.server:
            return
        inbox = self.server.inbox
        for _waiting in range(inbox.qsize()):
            line, request = inbox.get()
            phone = next((phone for phone in self.phones.values() if phone.line is line), None)
            if request is None:
                if phone:
                    phone.line = None
            elif isinstance(request, Join | Resume):
                self._greet(line, request)
            elif phone:
                yield phone, request
            else:
                line.refuse("stranger", _("Join with the code on the TV first."))

    def _with_key(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if phone.key == key), None)

    def _greet(self, line: "Line", request: Join | Resume) -> None:
        if line.admitted:
            line.refuse("repeated", _("You have already joined."))
        elif isinstance(request, Join):
            self._join(line, request.code)
        elif phone := self._with_key(_digest(request.secret)):
            self._admit(phone, line)
        else:
            line.refuse("stranger", _("Join with the code on the TV first."))

    def _join(self, line: "Line", code: str) -> None:
        allowances = self._guesses[line.address], self._all_guesses
        if not all(allowance.available for allowance in allowances):
            line.refuse("throttled", _("Too many wrong codes. Wait a moment."))
        elif not secrets.compare_digest(_digest(code), _digest(self.code)):
            for allowance in allowances:
                allowance.spend()
            line.refuse("code", _("That is not the code on the TV."))
        elif not self._make_room():
            line.refuse("full", _("Too many phones have joined."))
        else:
            secret = secrets.token_urlsafe(24)
            phone = self.expect(_digest(secret))
            phone.wants_seat = True
            line.send({"type": "welcome", "secret": secret})
            self._admit(phone, line)

    def _make_room(self) -> bool:
        for device, phone in list(self.phones.items()):
            if len(self.phones) >= MAX_PHONES and not phone.line and device not in self.seated:
                del self.phones[device]
        return len(self.phones) < MAX_PHONES

    def _admit(self, phone: Phone, line: "Line") -> None:
        if phone.line:
            phone.refuse("elsewhere", _("Your seat is now open on another page."))
            phone.line.hang_up()
        line.admitted = True
        phone.line, phone.shown = line, None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
