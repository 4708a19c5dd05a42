"""Who plays: a person or a bot, with a name and a character."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.letters import printable, shortened

CHARACTERS = ("mango", "kiwi", "coco", "lychee", "pineapple", "fig", "melon", "banana")
MAX_NAME_LENGTH = 16
USUAL_LEVEL = "normal"
MOST_FRIENDS = 4  # in one team


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    character: str
    level: str | None = None  # a bot's level; a person has none

    @property
    def human(self) -> bool:
        return self.level is None

    @property
    def unnamed(self) -> bool:
        """Whether it just goes by its character's name, which is shown in the reader's language."""
        return self.name == self.character.capitalize()


def fruit(character: str, level: str | None = None, name: str = "") -> Player:
    """With no name of its own, a player has its character's."""
    return Player(clean_name(name) or character.capitalize(), character, level)


def with_three_bots(person: Player, level: str = USUAL_LEVEL) -> tuple[Player, ...]:
    others = [character for character in CHARACTERS if character != person.character]
    return person, *(fruit(character, level) for character in others[:3])


def team_up(friends: Sequence[Player], bots: Sequence[Player] = ()) -> tuple[Player, ...]:
    """Friends in every other seat of the smallest table that takes them, and bots in the rest."""
    taken = {player.character for player in (*friends, *bots)}
    level = bots[-1].level if bots else USUAL_LEVEL
    spare = iter([*bots, *(fruit(name, level) for name in CHARACTERS if name not in taken)])
    seats = range(max(4, 2 * len(friends)))
    return tuple(
        friends[seat // 2] if seat % 2 == 0 and seat // 2 < len(friends) else next(spare)
        for seat in seats
    )


def clean_name(text: str) -> str:
    """One short line of printable text, which may be empty."""
    words = filter(None, map(printable, text.split()))
    return shortened(unicodedata.normalize("NFC", " ".join(words)), MAX_NAME_LENGTH).strip()
