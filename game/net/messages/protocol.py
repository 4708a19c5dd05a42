"""What a page may say, and reading it."""

from msgspec import Struct

from game.common.schema import checked, parsed
from game.match.players import CHARACTERS, COLOURS, MEMORY_AIDS
from game.match.record import parse_cards
from game.rules.places import Place
from game.session.reactions import Reaction

VERSION = 11
"""The protocol's version, to be raised with any change to a message.

A page of another version is told to reload.
"""


class _Request(Struct, frozen=True, tag=lambda name: name.removesuffix("Message").lower()):
    pass


class Greeting(_Request, frozen=True, kw_only=True):
    version: int = 1
    language: str = ""


class JoinMessage(Greeting, frozen=True):
    code: str
    secret: str = ""  # from an earlier game, if it has one: a phone is the same phone for good
    seat: str = ""  # on a server, the token of a private link to a seat


class OpenMessage(Greeting, frozen=True):
    """A request for a new table on the table server."""

    secret: str = ""


class ResumeMessage(Greeting, frozen=True):
    secret: str


class PickMessage(_Request, frozen=True):
    person: str


class _Look(_Request, frozen=True):
    character: str
    colour: str

    def __post_init__(self) -> None:
        if self.character not in CHARACTERS or self.colour not in COLOURS:
            raise ValueError("there is no such character or colour")


class IntroduceMessage(_Look, frozen=True):
    name: str  # with none, it goes by its fruit


class DressMessage(_Look, frozen=True):
    pass


class AidMessage(_Request, frozen=True):
    aid: str
    on: bool

    def __post_init__(self) -> None:
        if self.aid not in ("hints", *MEMORY_AIDS):
            raise ValueError("there is no such aid")


class SitMessage(_Request, frozen=True):
    """A request to join the party or, from a member, to take over the seat that is on offer."""


class LeaveMessage(_Request, frozen=True):
    pass


class WatchMessage(_Request, frozen=True):
    on: bool


class ChooseMessage(_Request, frozen=True):
    option: str
    choice: str


class PressMessage(_Request, frozen=True):
    remote: str  # its key
    label: str


class _Cards(_Request, frozen=True):
    turn: str
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        parse_cards(self.cards)


class MoveMessage(_Cards, frozen=True):
    pass


class PickingMessage(_Cards, frozen=True):
    """The cards picked so far, while a clock runs."""


class PlaceMessage(_Request, frozen=True):
    """A pick in Showdown."""

    turn: str
    place: Place


class TwistMessage(_Request, frozen=True):
    twist: str


class PingMessage(_Request, frozen=True):
    pass


class HintMessage(_Request, frozen=True):
    pass


class UndoMessage(_Request, frozen=True):
    pass


class ThrowMessage(_Request, frozen=True):
    pass


class ReactMessage(_Request, frozen=True):
    reaction: Reaction


class NextMessage(_Request, frozen=True):
    pass


SeatRequest = (
    PickMessage
    | IntroduceMessage
    | DressMessage
    | AidMessage
    | SitMessage
    | LeaveMessage
    | WatchMessage
)
PlayRequest = (
    MoveMessage
    | PickingMessage
    | PlaceMessage
    | TwistMessage
    | HintMessage
    | UndoMessage
    | ThrowMessage
    | ReactMessage
    | NextMessage
)
Request = (
    OpenMessage
    | JoinMessage
    | ResumeMessage
    | PingMessage
    | SeatRequest
    | ChooseMessage
    | PressMessage
    | PlayRequest
)


def read_request(message: str | bytes) -> Request:
    """The request in a page's message. Raises ValueError, with the reason, if it is bad."""
    return checked(parsed(message), Request, "a message")  # type: ignore[arg-type]
