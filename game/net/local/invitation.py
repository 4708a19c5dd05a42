"""The link by which a far friend comes to the TV's table, and who is waiting to be let in."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.common.devices import FAR, Phone
from game.common.web_addresses import code_in
from game.match.players import COLOURS, Player, clean_name, fruit
from game.net.clients import Absence, Client, Clients, digest, own_or_new
from game.net.messages.protocol import IntroduceMessage, JoinMessage, Request, ResumeMessage
from game.net.messages.showing import show
from game.net.messages.standings import likeness
from game.net.messages.states import LobbyPage
from game.text.language import Language

if TYPE_CHECKING:
    from game.net.transport.connection import Connection

MAX_JOIN_REQUESTS = 8

_SECRET_BYTES = 16


@dataclass
class JoinRequest(Client):
    """A far page with the link, told nothing of the table or its people until it is let in."""

    introduction: IntroduceMessage | None = None
    welcome: bool = False

    @property
    def look(self) -> Player:
        said = self.introduction
        assert said
        return fruit(said.character).dressed(said.character, said.colour).named(said.name)

    def name(self, say: Language) -> str:
        return clean_name(self.introduction.name if self.introduction else "") or say("A guest")


class Invitation:
    """The link and its join requests. Whoever is let in joins the `clients`.

    The link's secret is only ever in memory.
    """

    def __init__(self, clients: Clients) -> None:
        self.secret = ""
        self._clients = clients
        self._join_requests: dict[Phone, JoinRequest] = {}

    # For the TV

    def renew(self) -> None:
        self.stop()
        # Letters and digits, as a chat may take other signs for the end of a link.
        self.secret = secrets.token_hex(_SECRET_BYTES)

    def stop(self) -> None:
        """Withdraw the link. Of those who came by it, only the party's members stay."""
        for client in self._clients.values() if self.secret else ():
            if client.device.far and not client.in_party:
                client.absence, client.wants_seat = Absence.REMOVED, False
        for join_request in self._join_requests.values():
            if join_request.connection:
                _send_away(join_request.connection)
        self.secret, self._join_requests = "", {}

    @property
    def join_request(self) -> JoinRequest | None:
        """The first join request that has given a name and is still waiting."""
        waiting = (
            each for each in self._join_requests.values() if each.introduction and each.connection
        )
        return next((each for each in waiting if not each.welcome), None)

    def let_in(self, join_request: JoinRequest) -> None:
        join_request.welcome = True

    def turn_away(self, join_request: JoinRequest) -> None:
        if self._join_requests.pop(join_request.device, None) and (
            connection := join_request.connection
        ):
            _send_away(connection, connection.say("You were not let in."))

    # For the pages

    def concerns(self, connection: "Connection", greeting: JoinMessage | ResumeMessage) -> bool:
        """Whether a greeting is from a far page, and so is the invitation's to answer.

        Some proxies leave no mark, so the link or a far page's secret will do too.
        """
        device = _far_device(greeting.secret)
        known = device in self._clients or device in self._join_requests
        return connection.far or known or self._is_link(greeting)

    def greet(self, connection: "Connection", greeting: JoinMessage | ResumeMessage) -> None:
        """Answer a far page's greeting: let it back in, have it wait, or turn it away.

        Guesses are not counted: none can succeed, and a count would lock out the invited.
        """
        connection.far, secret = True, own_or_new(greeting.secret)
        device = _far_device(secret)
        if (client := self._clients.get(device)) and client.absence is not Absence.REMOVED:
            client.admit(connection, secret)
            client.wants_seat |= isinstance(greeting, JoinMessage)
        elif device not in self._join_requests and not self._is_link(greeting):
            _send_away(connection)
        elif device not in self._join_requests and not self._make_room():
            connection.refuse("full", connection.say("Too many people are waiting to be let in."))
        else:
            join_request = self._join_requests.setdefault(device, JoinRequest(device, 0))
            join_request.admit(connection, secret)
            show(join_request, connection, _waiting_state(join_request, connection), None)

    def hear(self, connection: "Connection", request: Request | None) -> None:
        """Answer a far page that has not been let in. The name the TV shows never changes."""
        join_request = next(
            (c for c in self._join_requests.values() if c.connection is connection), None
        )
        if request is None:
            if join_request:
                join_request.connection = None
        elif not join_request:
            _send_away(connection)
        elif isinstance(request, IntroduceMessage) and not join_request.introduction:
            join_request.introduction = request
            del self._join_requests[join_request.device]
            self._join_requests[join_request.device] = join_request  # last in the queue
            show(join_request, connection, _waiting_state(join_request, connection), None)
        else:
            connection.refuse("waiting", connection.say("Waiting to be let in"))

    def arrivals(self, seated: Collection[Phone]) -> Iterator[tuple[Client, "Connection", Request]]:
        """The clients that have just been let in, each asking to be who it said it was."""
        for join_request in [each for each in self._join_requests.values() if each.welcome]:
            connection = self._join_requests.pop(join_request.device).connection
            if connection and not self._clients.make_room(seated):
                _send_away(connection, connection.say("Too many phones have joined."))
            elif connection and join_request.introduction:
                client = self._clients.expect(join_request.device)
                client.connection, client.absence, client.shown = connection, None, None
                client.player = None
                yield client, connection, join_request.introduction

    def show_out_the_removed(self) -> None:
        for client in self._clients.values():
            removed = client.device.far and client.absence is Absence.REMOVED
            if removed and (connection := client.connection):
                _send_away(connection, connection.say("You are no longer at that table."))
                client.connection = None

    def _is_link(self, greeting: JoinMessage | ResumeMessage) -> bool:
        given = code_in(greeting.code) if isinstance(greeting, JoinMessage) else ""
        return bool(self.secret) and secrets.compare_digest(digest(given), digest(self.secret))

    def _make_room(self) -> bool:
        gone = [
            device
            for device, join_request in self._join_requests.items()
            if not join_request.connection
        ]
        if len(self._join_requests) >= MAX_JOIN_REQUESTS and gone:
            del self._join_requests[gone[0]]
        return len(self._join_requests) < MAX_JOIN_REQUESTS


def _send_away(connection: "Connection", why: str = "") -> None:
    advice = connection.say("Ask the friend who invited you for a new link.")
    connection.refuse("gone", f"{why} {advice}".lstrip())
    connection.hang_up()


def _far_device(secret: str) -> Phone:
    return Phone(FAR + digest(secret))


def _waiting_state(join_request: JoinRequest, connection: "Connection") -> LobbyPage:
    page = LobbyPage(screen="who", afar=True, may_leave=False)
    if join_request.introduction:
        page.screen, page.status = "lobby", connection.say("Waiting to be let in")
        page.belongs_to(likeness(connection.say, join_request.look))
    else:
        page.people, page.colours = [], list(COLOURS)
    return page
