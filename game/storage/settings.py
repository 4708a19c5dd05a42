"""The player's settings and last set-up. A wrong value costs only itself."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.match.players import CHARACTERS, Player, clean_name, fruit, with_three_bots
from game.match.record import SeatEntry, write_limit, write_seat
from game.match.scenario import Scenario
from game.rules import Limit, Passing, Ruleset
from game.rules.cards import check_table_size
from game.rules.limit import DEFAULT_LIMIT
from game.schema import Json, checked

SETTINGS_FORMAT = 1

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.6, "turbo": 2.5}
LOUDEST = 10

_NAMES_KEPT = 24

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
    hands: Literal["press", "hold", "open"] = "press"
    language: Literal["system", "en", "fr"] = "system"
    hand_order: Literal["rising", "falling", "payoos", "rank"] = "rising"
    rumble: bool = True
    swap_confirm: bool = False
    autoplay: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    windowed: bool = False
    window: Window | None = None  # as it last was
    welcomed: bool = False  # whether the guided round has been taken, or passed over
    names: list[str] = field(default_factory=list)  # of people who have played, latest first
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


class _SetupEntry(Struct):
    seats: list[SeatEntry]
    limit: Limit | None = None
    first_dealer: int | None = None
    shifting_pass: bool | None = None

    def __post_init__(self) -> None:
        check_table_size(len(self.seats))
        if self.first_dealer not in (None, *range(len(self.seats))):
            raise ValueError(f"there is no seat {self.first_dealer} to deal first")

    @property
    def scenario(self) -> Scenario:
        return Scenario(
            tuple(seat.player for seat in self.seats),
            self.limit or DEFAULT_LIMIT,
            self.first_dealer,
            Ruleset(passing=Passing.SHIFTING if self.shifting_pass else Passing.LEFT),
        )


_TYPES = {each.name: each.type for each in fields(Settings) if each.name != "unknown"}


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
        },
        **settings.unknown,
    }


def read_settings(data: Json) -> tuple[Settings, list[str]]:
    """The settings, and the keys whose values were wrong."""
    settings, wrong = Settings(), []
    for key, value in data.items():
        try:
            if key in _TYPES:
                setattr(settings, key, _read(key, value))
            elif key != "format":
                settings.unknown[key] = value
        except ValueError:
            wrong.append(key)
    return settings, wrong


def _read(key: str, value: object) -> object:
    if key == "setup":
        return checked(value, _SetupEntry).scenario
    if key == "names":
        return list(filter(None, map(clean_name, checked(value, list[str]))))[:_NAMES_KEPT]
    return checked(value, _TYPES[key])  # type: ignore[arg-type]
