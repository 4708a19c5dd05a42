"""The player's settings and last set-up. A wrong value costs only itself."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from game.ai import LEVELS
from game.match.players import CHARACTERS, USUAL_LEVEL, Player, clean_name, fruit, with_three_bots
from game.match.record import read_limit, write_limit
from game.match.scenario import Scenario, TableStyle
from game.match.seat_entry import write_seat
from game.rules import Passing, Ruleset
from game.rules.cards import TABLE_SIZES
from game.rules.ruleset import alternate_teams
from game.schema import Json, by_known_keys, folded, tidied

T = TypeVar("T")

SETTINGS_FORMAT = 1

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.6, "turbo": 2.5}
LOUDEST = 10

_NAMES_KEPT = 24

Way = Literal["team", "phones", "open", "turns"]
"""How several people play at one screen."""
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
_Place = Annotated[int, Meta(ge=-(2**15), lt=2**15)]
_Length = Annotated[int, Meta(ge=1, le=8192)]
Window = tuple[_Place, _Place, _Length, _Length]
"""Left, top, width and height."""


@dataclass
class Settings:
    speed: Literal["relaxed", "normal", "fast", "turbo"] = "normal"
    music: Volume = 5
    effects: Volume = 8
    hands: Literal["press", "hold"] = "press"
    way: Way | None = None  # until the group has been asked
    skip_look: bool = False
    language: Literal["system", "en", "fr"] = "system"
    hand_order: Literal["rising", "falling", "payoos", "rank"] = "rising"
    rumble: bool = True
    swap_confirm: bool = False
    autoplay: bool = False
    reactions: bool = True
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    windowed: bool = False
    window: Window | None = None  # as it last was
    welcomed: bool = False  # whether the guided round has been taken, or passed over
    names: list[str] = field(default_factory=list)  # of people who have played, latest first
    regulars: list[str] = field(default_factory=list)  # who needs no offer of the guided round
    setup: Scenario = field(default_factory=lambda: Scenario(with_three_bots(fruit(CHARACTERS[0]))))
    unknown: Json = field(default_factory=dict)  # keys of other versions, carried along

    @property
    def own_player(self) -> Player:
        """The person who was first at the last table."""
        people = (player for player in self.setup.players if player.human)
        return next(people, fruit(CHARACTERS[0]))

    def remember_names(self, players: Iterable[Player]) -> None:
        chosen = [player.name for player in players if player.human and not player.unnamed]
        self.names = list(dict.fromkeys(chosen + self.names))[:_NAMES_KEPT]

    def is_new(self, player: Player) -> bool:
        return player.human and player.name not in self.regulars

    def remember_regulars(self, players: Iterable[Player]) -> None:
        people = [player.name for player in players if player.human]
        self.regulars = list(dict.fromkeys(people + self.regulars))[: 2 * _NAMES_KEPT]


_TYPES = {each.name: each.type for each in fields(Settings) if each.name != "unknown"}


def merged(theirs: Settings, before: Settings, ours: Settings) -> Settings:
    """Another program's settings, with whatever this one has changed since `before`."""
    changed = {k: getattr(ours, k) for k in _TYPES if getattr(ours, k) != getattr(before, k)}
    if "names" in changed:
        new = [name for name in theirs.names if name not in before.names]
        changed["names"] = list(dict.fromkeys(ours.names + new))[:_NAMES_KEPT]
    return replace(theirs, **changed)


def write_settings(settings: Settings) -> Json:
    setup = settings.setup
    return {
        "format": SETTINGS_FORMAT,
        **{key: getattr(settings, key) for key in _TYPES},
        "setup": {
            "seats": [write_seat(player) for player in setup.players],
            "limit": write_limit(setup.limit),
            "first_dealer": setup.first_dealer,
            "shifting_pass": setup.rules.passing is Passing.SHIFTING,
            "teams": bool(setup.rules.teams),
            "take_backs": setup.style.take_backs,
        },
        **settings.unknown,
    }


def read_settings(data: Json) -> tuple[Settings, list[str]]:
    """The settings, and what could not be understood."""
    reader, settings = _Reader(), Settings()
    given = reader.keyed("", data, _TYPES)
    if folded(str(given.get("hands"))) == "open":  # "Open to all" has become the open table
        given |= {"hands": "press", "way": "open"}
    for key, value in given.items():
        if key == "setup":
            settings.setup = reader.setup(value, settings.setup)
        elif key == "names":
            listed: list[object] = reader.read(key, value, list, [])
            names = (reader.read(key, name, str, "") for name in listed)
            settings.names = list(filter(None, map(clean_name, names)))[:_NAMES_KEPT]
        elif key in _TYPES:
            setattr(settings, key, reader.read(key, value, _TYPES[key], getattr(settings, key)))
        elif key != "format":
            settings.unknown[key] = value
    if "regulars" not in given and settings.welcomed:
        settings.regulars = [*settings.names]
        settings.remember_regulars(settings.setup.players)
    return settings, reader.wrong


class _Reader:
    """Notes each value that it can't use, and goes on with a default."""

    def __init__(self) -> None:
        self.wrong: list[str] = []

    def complain(self, key: str, value: object) -> None:
        self.wrong.append(f"{key}: {json.dumps(value, ensure_ascii=False):.40}")

    def attempt(self, key: str, value: object, read: Callable[[Any], T], default: T) -> T:
        try:
            return read(value)
        except ValueError:
            self.complain(key, value)
            return default

    def read(self, key: str, value: object, kind: Any, default: T) -> T:
        return self.attempt(key, value, lambda value: tidied(value, kind), default)

    def keyed(self, key: str, value: object, known: Collection[str]) -> Json:
        data: Json = self.read(key, value, dict, {})
        found, contradicting = by_known_keys(data, known)
        for other in contradicting:
            self.complain(other, data[other])
        return found

    def setup(self, value: object, usual: Scenario) -> Scenario:
        given = self.keyed(
            "setup",
            value,
            ("seats", "limit", "first_dealer", "shifting_pass", "teams", "take_backs"),
        )
        seats: list[object] = self.read("seats", given.get("seats", []), list, [])
        players = tuple(map(self._player, seats, CHARACTERS))
        if seats and len(seats) not in TABLE_SIZES:
            self.complain("seats", len(seats))
        players += usual.players[len(players) :] if len(players) not in TABLE_SIZES else ()
        limit = usual.limit
        if given.get("limit") is not None:
            limit = self.attempt(
                "limit", given["limit"], lambda v: read_limit(tidied(v, dict)), limit
            )
        seat = Annotated[int, Meta(ge=0, lt=len(players))] | None
        dealer = self.read("first_dealer", given.get("first_dealer"), seat, None)
        shifts = self.read("shifting_pass", given.get("shifting_pass"), bool | None, False)
        passing = Passing.SHIFTING if shifts else Passing.LEFT
        paired = (
            self.read("teams", given.get("teams", False), bool, False) and len(players) % 2 == 0
        )
        rules = Ruleset(passing=passing, teams=alternate_teams(len(players)) if paired else None)
        take_backs = self.read("take_backs", given.get("take_backs", True), bool, True)
        return Scenario(players, limit, dealer, rules, TableStyle(take_backs=take_backs))

    def _player(self, entry: object, usual_character: str) -> Player:
        given = self.keyed("seats", entry, ("name", "character", "level"))
        character = given.get("character", usual_character)
        return fruit(
            self.read("character", character, Literal[CHARACTERS], usual_character),
            self.read("level", given.get("level"), Literal[LEVELS] | None, USUAL_LEVEL),
            self.read("name", given.get("name"), str | None, "") or "",
        )
