"""The player's settings and last set-up. A wrong value costs only itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from game.fields import expect, optional, required
from game.match.record import read_limit, read_seat, write_limit, write_seat
from game.match.seats import Seat, Setup, against_bots, clean_name, default_name
from game.rules.cards import check_table_size
from game.storage.files import Json

SETTINGS_FORMAT = 1

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.6, "turbo": 2.5}
VOLUMES = range(11)

_NAMES_KEPT = 24
_CHOICES: dict[str, tuple[object, ...]] = {
    "speed": tuple(SPEEDS),
    "music": tuple(VOLUMES),
    "effects": tuple(VOLUMES),
    "hands": ("press", "hold", "open"),
    "rumble": (True, False),
}


@dataclass
class Settings:
    speed: str = "normal"
    music: int = 5
    effects: int = 8
    hands: str = "press"
    rumble: bool = True
    names: list[str] = field(default_factory=list)  # of people who have played, latest first
    setup: Setup = field(default_factory=lambda: against_bots(Seat("Mango", "mango")))
    unknown: Json = field(default_factory=dict)  # keys of other versions, carried along

    def remember_names(self, seats: Iterable[Seat]) -> None:
        people = (seat for seat in seats if seat.human)
        chosen = [seat.name for seat in people if seat.name != default_name(seat.character)]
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
    limit = read_limit(required(data, "limit", dict))
    return Setup(seats, limit, dealer, bool(optional(data, "shifting_pass", bool)))


def _read_names(value: object) -> list[str]:
    names = (clean_name(expect(name, str, "a name")) for name in expect(value, list, "names"))
    return list(filter(None, names))[:_NAMES_KEPT]


_READERS: dict[str, Callable[[Any], object]] = {"setup": _read_setup, "names": _read_names}
