"""Who sits at the table, and on what terms they play."""

import unicodedata
from dataclasses import dataclass

from game.rules import Limit
from game.rules.game import DEFAULT_LIMIT

CHARACTERS = ("mango", "kiwi", "coco", "lychee", "pineapple", "fig", "melon", "banana")
MAX_NAME_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    character: str
    level: str | None = None  # a bot's level; a human has none

    @property
    def human(self) -> bool:
        return self.level is None


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    limit: Limit = DEFAULT_LIMIT
    first_dealer: int | None = None  # None draws lots
    shifting_pass: bool = False


def default_name(character: str) -> str:
    return character.capitalize()


def fruit_seat(character: str, level: str | None) -> Seat:
    return Seat(default_name(character), character, level)


def against_bots(player: Seat, players: int = 4) -> Setup:
    others = [character for character in CHARACTERS if character != player.character]
    return Setup((player, *(fruit_seat(character, "normal") for character in others))[:players])


def clean_name(text: str) -> str:
    """One short line of printable text, which may be empty."""
    words = unicodedata.normalize("NFC", text).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:MAX_NAME_LENGTH].strip()
