"""What a phone may say (docs/phones.md), and reading it."""

import json
from dataclasses import dataclass

from game.fields import expect, optional, required
from game.match.seats import CHARACTERS, clean_name
from game.rules import Card
from game.rules.cards import Cards


@dataclass(frozen=True, slots=True)
class Join:
    code: str


@dataclass(frozen=True, slots=True)
class Resume:
    secret: str


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    character: str | None


@dataclass(frozen=True, slots=True)
class Move:
    turn: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class Button:
    """A request that needs no detail."""

    name: str


PING, SIT, HINT, NEXT = map(Button, ("ping", "sit", "hint", "next"))

Request = Join | Resume | Profile | Move | Button


def read_request(message: str | bytes) -> Request:
    """Raises ValueError, with the reason."""
    try:
        data = expect(json.loads(message), dict, "a message")
    except (json.JSONDecodeError, UnicodeError, RecursionError):
        raise ValueError("a message must be JSON") from None
    match required(data, "type", str):
        case "join":
            return Join(required(data, "code", str).strip().upper())
        case "resume":
            return Resume(required(data, "secret", str))
        case "profile":
            character = optional(data, "character", str)
            if character is not None and character not in CHARACTERS:
                raise ValueError("there is no such character")
            return Profile(clean_name(optional(data, "name", str) or ""), character)
        case "move":
            cards = tuple(map(Card.parse, required(data, "cards", list)))
            return Move(required(data, "turn", str), cards)
        case name if Button(name) in (PING, SIT, HINT, NEXT):
            return Button(name)
    raise ValueError("there is no such type of message")
