"""What a page may say (docs/phones.md), and reading it."""

from msgspec import Struct

from game.match.players import CHARACTERS
from game.match.record import parse_cards
from game.schema import checked, parsed
from game.session.reactions import Reaction

VERSION = 3
"""Raise it with any change to a message. A page of another version is told to reload."""


class _Request(Struct, frozen=True, tag=str.lower):
    pass


class Greeting(_Request, frozen=True, kw_only=True):
    version: int = 1
    language: str = ""


class Join(Greeting, frozen=True):
    code: str
    secret: str = ""  # from an earlier game, if it has one: a phone is the same phone for good


class Resume(Greeting, frozen=True):
    secret: str


class Profile(_Request, frozen=True):
    name: str | None = None
    character: str | None = None

    def __post_init__(self) -> None:
        if self.character not in (None, *CHARACTERS):
            raise ValueError("there is no such character")


class Move(_Request, frozen=True):
    turn: str
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        parse_cards(self.cards)


class Ping(_Request, frozen=True):
    pass


class Sit(_Request, frozen=True):
    pass


class Hint(_Request, frozen=True):
    pass


class Undo(_Request, frozen=True):
    pass


class Throw(_Request, frozen=True):
    pass


class React(_Request, frozen=True):
    reaction: Reaction


class Next(_Request, frozen=True):
    pass


Request = Join | Resume | Profile | Move | Ping | Sit | Hint | Undo | Throw | React | Next


def read_request(message: str | bytes) -> Request:
    """Raises ValueError, with the reason."""
    return checked(parsed(message), Request, "a message")  # type: ignore[arg-type]
