"""One game at the screen: the match, its bots, its table, and which device plays which seat."""

import random
from dataclasses import dataclass

from game.controls.actions import Device
from game.match.match import Match
from game.match.seats import Seat, Setup
from game.match.thinker import Thinker
from game.rules import Round
from game.table.director import Director
from game.table.table import Table
from game.ui.sound import Sound

Owners = dict[int, Device]


@dataclass(frozen=True)
class Practice:
    """A deal played outside the score. Nothing of it is saved."""

    first_time: Round
    game_waiting: "Sitting | None"


class Sitting:
    def __init__(self, match: Match, owners: Owners, sound: Sound, bot_rng: random.Random) -> None:
        self.match = match
        self.owners = owners
        self.practice: Practice | None = None
        self.lone_seat = next(iter(self.humans), 0)  # its hand shows, unless shared
        self.shared = len(self.humans) > 1
        self.table = Table(match.game, match.seats, bottom_seat=self.lone_seat)
        self.director = Director(self.table, sound)
        self.thinker = Thinker(match, bot_rng)
        match.listeners.append(self.director.show)

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.human]

    @property
    def waiting_for(self) -> list[int]:
        """The people who are to move."""
        return [seat for seat in self.match.to_move if seat in self.humans]

    def owns(self, device: Device, seat: int) -> bool:
        return not self.shared or self.owners.get(seat) == device

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat in self.humans if self.owners.get(seat) == device]

    def follow(self, device: Device) -> None:
        """Someone who plays alone may pick up any device."""
        if not self.shared:
            self.owners = dict.fromkeys(self.humans, device)

    def reseat(self, seats: tuple[Seat, ...], owners: Owners) -> None:
        self.match.reseat(seats)
        self.owners = owners
        for plate, seat in zip(self.table.plates, seats, strict=True):
            plate.seat = seat
        # It stays shared when people leave: the last of them has not asked to show their hand.
        self.shared |= len(self.humans) > 1
        self.lone_seat = next(iter(self.humans), self.lone_seat)

    def rematch(self) -> Setup:
        game = self.match.game
        next_dealer = (game.first_dealer + 1) % game.players
        return Setup(self.match.seats, game.limit, next_dealer, game.shifting_pass)
