"""Who sits at the table, and on what terms they play."""

import unicodedata
from dataclasses import dataclass, replace

from game.rules import Limit
from game.rules.limit import DEFAULT_LIMIT
from game.words import _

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

    @property
    def unnamed(self) -> bool:
        """Whether it just goes by its character's name, which follows the language."""
        return self.name in (default_name(self.character), self.character.capitalize())

    def in_english(self) -> "Seat":
        return replace(self, name=self.character.capitalize()) if self.unnamed else self

    def localised(self) -> "Seat":
        return replace(self, name=default_name(self.character)) if self.unnamed else self


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    limit: Limit = DEFAULT_LIMIT
    first_dealer: int | None = None  # None draws lots
    shifting_pass: bool = False


def default_name(character: str) -> str:
    return {
        "mango": _("Mango"),
        "kiwi": _("Kiwi"),
        "coco": _("Coco"),
        "lychee": _("Lychee"),
        "pineapple": _("Pineapple"),
        "fig": _("Fig"),
        "melon": _("Melon"),
        "banana": _("Banana"),
    }[character]


def fruit_seat(character: str, level: str | None) -> Seat:
    return Seat(default_name(character), character, level)


def against_bots(player: Seat, level: str = "normal") -> Setup:
    others = [character for character in CHARACTERS if character != player.character]
    return Setup((player.localised(), *(fruit_seat(character, level) for character in others[:3])))


def clean_name(text: str) -> str:
    """One short line of printable text, which may be empty."""
    words = unicodedata.normalize("NFC", text).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:MAX_NAME_LENGTH].strip()
