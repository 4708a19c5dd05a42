"""Seats as they are being arranged before a game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from game.match.seats import (
    CHARACTERS,
    MAX_NAME_LENGTH,
    Seat,
    clean_name,
    default_name,
    fruit_seat,
)


class Lineup:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.seats = [seat.localised() for seat in seats]

    def resize(self, players: int) -> None:
        del self.seats[players:]
        while len(self.seats) < players:
            levels = [seat.level for seat in self.seats if seat.level]
            self.seats.append(
                fruit_seat(self._free_character(), levels[-1] if levels else "normal")
            )

    def rename(self, index: int, text: str) -> None:
        seat = self.seats[index]
        self.seats[index] = replace(seat, name=clean_name(text) or default_name(seat.character))

    def set_level(self, index: int, level: str | None) -> None:
        self.seats[index] = replace(self.seats[index], level=level)

    def set_character(self, index: int, character: str) -> None:
        """A bot that had the character gives way."""
        self.seats[index] = _dressed_as(self.seats[index], character)
        for other, seat in enumerate(self.seats):
            if other != index and seat.character == character and not seat.human:
                self.seats[other] = _dressed_as(seat, self._free_character())

    def final_seats(self) -> tuple[Seat, ...]:
        """The seats, with a number after any name that is used twice."""
        uses: Counter[str] = Counter()
        seats = []
        for seat in self.seats:
            name = seat.name
            while uses[name]:
                uses[seat.name] += 1
                name = f"{seat.name[: MAX_NAME_LENGTH - 2]} {uses[seat.name]}"
            uses[name] += 1
            seats.append(replace(seat, name=name))
        return tuple(seats)

    def _free_character(self) -> str:
        taken = {seat.character for seat in self.seats}
        return next(character for character in CHARACTERS if character not in taken)


def _dressed_as(seat: Seat, character: str) -> Seat:
    return Seat(default_name(character) if seat.unnamed else seat.name, character, seat.level)
