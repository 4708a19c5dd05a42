"""Who plays: a person or a bot, with a name, a character and a colour."""

import unicodedata
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.letters import printable, shortened

CHARACTERS = ("mango", "kiwi", "coco", "lychee", "pineapple", "fig", "melon", "banana")
COLOURS = CHARACTERS  # each goes by the name of the fruit that wears it
MAX_NAME_LENGTH = 16
USUAL_LEVEL = "normal"
MOST_FRIENDS = 4  # in one team
MEMORY_AIDS = ("cards_out", "voids", "passed", "tricks")


@dataclass(frozen=True, slots=True)
class Aids:
    """Help for one person."""

    hints: bool = False  # on every turn, unasked
    head_start: int = 0
    # For their memory:
    cards_out: bool = False
    voids: bool = False
    passed: bool = False
    tricks: bool = False

    @property
    def memory(self) -> tuple[str, ...]:
        """The memory aids that are on."""
        return tuple(aid for aid in MEMORY_AIDS if getattr(self, aid))


NO_AIDS = Aids()


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    character: str
    level: str | None = None  # a bot's level; a person has none
    person: str | None = None  # a lasting id; a bot has that of whoever it stands in for
    tint: str | None = None  # a colour other than the character's own
    aids: Aids = NO_AIDS

    @property
    def colour(self) -> str:
        return self.tint or self.character

    @property
    def identity(self) -> Hashable:
        """What stays the same whatever they call themselves or wear."""
        return self.level, self.person or self.name

    def named(self, name: str) -> "Player":
        """With no name of its own, a player has its character's."""
        return replace(self, name=clean_name(name) or self.character.capitalize())

    def dressed(self, character: str, colour: str | None = None) -> "Player":
        tint = None if colour == character else colour or self.tint
        return replace(self, character=character, tint=tint).named(
            "" if self.unnamed else self.name
        )

    def aided(self, aid: str, value: Any) -> "Player":
        return replace(self, aids=replace(self.aids, **{aid: value}))

    def stand_in(self, level: str = USUAL_LEVEL) -> "Player":
        """A bot that keeps this person's seat and looks, but not their name."""
        return replace(self, level=level, aids=NO_AIDS).named("")

    @property
    def human(self) -> bool:
        return self.level is None

    @property
    def unnamed(self) -> bool:
        """Whether it just goes by its character's name, which is shown in the reader's language."""
        return self.name == self.character.capitalize()


def fruit(character: str, level: str | None = None, name: str = "") -> Player:
    return Player("", character, level).named(name)


def unlike(player: Player, others: Collection[Player]) -> Player:
    """With a spare character or colour in place of one that another player has."""
    characters, colours = {each.character for each in others}, {each.colour for each in others}
    character = next(c for c in (player.character, *CHARACTERS) if c not in characters)
    colour = next(c for c in (player.tint or character, character, *COLOURS) if c not in colours)
    return player.dressed(character, colour)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """No two look the same. Bots give way to people, and later seats to earlier ones."""
    settled: dict[int, Player] = {}
    waiting = sorted(enumerate(players), key=lambda each: not each[1].human)
    for seat, player in waiting:
        if unlike(player, settled.values()) == player:
            settled[seat] = player
    for seat, player in waiting:
        if seat not in settled:
            settled[seat] = unlike(player, settled.values())
    return tuple(settled[seat] for seat in range(len(players)))


def with_three_bots(person: Player, level: str = USUAL_LEVEL) -> tuple[Player, ...]:
    others = [character for character in CHARACTERS if character != person.character]
    return told_apart([person, *(fruit(character, level) for character in others[:3])])


def team_up(friends: Sequence[Player], bots: Sequence[Player] = ()) -> tuple[Player, ...]:
    """Friends in every other seat of the smallest table that takes them, and bots in the rest."""
    taken = {player.character for player in (*friends, *bots)}
    level = bots[-1].level if bots else USUAL_LEVEL
    spare = iter([*bots, *(fruit(name, level) for name in CHARACTERS if name not in taken)])
    seats = range(max(4, 2 * len(friends)))
    own = {2 * index: friend for index, friend in enumerate(friends)}
    return told_apart([own.get(seat) or next(spare) for seat in seats])


def clean_name(text: str) -> str:
    """One short line of printable text, which may be empty."""
    words = filter(None, map(printable, text.split()))
    return shortened(unicodedata.normalize("NFC", " ".join(words)), MAX_NAME_LENGTH).strip()
