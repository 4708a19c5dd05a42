"""What a person plays through. Input, seating and the network all name devices this way."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Desk:
    """The mouse and the keyboard, which count as one device."""


@dataclass(frozen=True, slots=True)
class Gamepad:
    instance: int  # SDL's; a pad that is plugged in again gets a new one


@dataclass(frozen=True, slots=True)
class Phone:
    key: str  # its secret's digest, so that a save gives no secret away


Device = Desk | Gamepad | Phone

DESK = Desk()
