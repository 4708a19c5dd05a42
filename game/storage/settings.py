"""The player's settings and last set-up. A wrong value costs only itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from game.fields import Json, expect, optional, required
from game.match.record import read_limit, read_seat, write_limit, write_seat
from game.match.seats import (
    CHARACTERS,
    Seat,
    Setup,
    against_bots,
    clean_name,
    fruit_seat,
)
from game.rules.cards import check_table_size
from game.rules.limit import DEFAULT_LIMIT
from game.words import LANGUAGES

SETTINGS_FORMAT = 1

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.6, "turbo": 2.5}
VOLUMES = range(11)

_NAMES_KEPT = 24
_SWITCHES = (
    "rumble",
    "swap_confirm",
    "autoplay",
    "reduced_motion",
    "larger_text",
    "high_contrast",
    "welcomed",
)
_CHOICES: dict[str, tuple[object, ...]] = {
    "speed": tuple(SPEEDS),
    "music": tuple(VOLUMES),
    "effects": tuple(VOLUMES),
    "hands": ("press", "hold", "open"),
    "language": ("system", *LANGUAGES),
    "hand_order": ("rising", "falling", "payoos", "rank"),
    **dict.fromkeys(_SWITCHES, (True, False)),
}


def _first_setup() -> Setup:
    seats = against_bots(fruit_seat(CHARACTERS[0], None)).seats
    return Setup(tuple(seat.in_english() for seat in seats))


@dataclass
class Settings:
    speed: str = "normal"
    music: int = 5
    effects: int = 8
    hands: str = "press"
    language: str = "system"
    hand_order: str = "rising"
    rumble: bool = True
    swap_confirm: bool = False
    autoplay: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    welcomed: bool = False  # whether the guided round has been taken, or passed over
    names: list[str] = field(default_factory=list)  # of people who have played, latest first
    setup: Setup = field(default_factory=_first_setup)
    unknown: Json = field(default_factory=dict)  # keys of other versions, carried along

    def remember_names(self, seats: Iterable[Seat]) -> None:
        people = (seat for seat in seats if seat.human)
        chosen = [seat.name for seat in people if not seat.unnamed]
        self.names = list(dict.fromkeys(chosen + self.names))[:_NAMES_KEPT]


def write_settings(settings: Settings) -> Json:
    setup = settings.setup
    return {
        "format": SETTINGS_FORMAT,
        **{key: getattr(settings, key) for key in _CHOICES},
        "names": list(settings.names),
        "setup": {
            "seats": [write_seat(seat) for seat in setup.seats],
            "limit": write_limit(setup.limit),
            "first_dealer": setup.first_dealer,
            "shifting_pass": setup.shifting_pass,
        },
        **settings.unknown,
    }


def read_settings(data: Json) -> tuple[Settings, list[str]]:
    """The settings, and the keys whose values were wrong."""
    settings, wrong = Settings(), []
    for key, value in data.items():
        try:
            if key in _CHOICES:
                setattr(settings, key, _read_choice(key, value))
            elif key in _READERS:
                setattr(settings, key, _READERS[key](value))
            elif key != "format":
                settings.unknown[key] = value
        except ValueError:
            wrong.append(key)
    return settings, wrong


def _read_choice(key: str, value: object) -> object:
    choices = _CHOICES[key]
    if expect(value, type(choices[0]), key) not in choices:
        raise ValueError(key)
    return value


def _read_setup(value: object) -> Setup:
    data = expect(value, dict, "setup")
    seats = tuple(map(read_seat, required(data, "seats", list)))
    check_table_size(len(seats))
    dealer = optional(data, "first_dealer", int)
    if dealer is not None and dealer not in range(len(seats)):
        raise ValueError("first_dealer")
    limit = (
        read_limit(data["limit"]) if optional(data, "limit", dict) is not None else DEFAULT_LIMIT
    )
    return Setup(seats, limit, dealer, bool(optional(data, "shifting_pass", bool)))


def _read_names(value: object) -> list[str]:
    names = (clean_name(expect(name, str, "a name")) for name in expect(value, list, "names"))
    return list(filter(None, names))[:_NAMES_KEPT]


_READERS: dict[str, Callable[[Any], object]] = {"setup": _read_setup, "names": _read_names}
