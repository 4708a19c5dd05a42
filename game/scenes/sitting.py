"""One game at the screen: the match, its bots, its table, and which device plays which seat."""

import random
import secrets
from dataclasses import dataclass

from game.controls.actions import DESK, Device, is_phone
from game.match.lesson import Lesson
from game.match.match import Match
from game.match.seats import Seat, Setup
from game.match.thinker import Thinker
from game.scenes.autoplay import Autoplay
from game.table.director import Director
from game.table.table import Table
from game.ui.sound import Sound

Owners = dict[int, Device]


@dataclass(frozen=True)
class Practice:
    """A deal played outside the score. Nothing of it is saved."""

    first_time: tuple[int, ...] | None  # everyone's points, if it has been played before
    game_waiting: "Sitting | None"


class Sitting:
    def __init__(self, match: Match, owners: Owners, sound: Sound, bot_rng: random.Random) -> None:
        self.match = match
        self.owners = owners
        self.practice: Practice | None = None
        self.lesson: Lesson | None = None
        self.autoplay = Autoplay()
        self.id = secrets.token_hex(4)
        self.lone_seat = next(
            iter(self.at_screen + self.humans), 0
        )  # its hand shows, unless shared
        self.shared = self._needs_secrecy
        self.table = Table(match.game, match.seats, bottom_seat=self.lone_seat)
        self.director = Director(self.table, sound)
        self.thinker = Thinker(match, bot_rng)
        match.listeners.append(self.director.show)

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.human]

    @property
    def at_screen(self) -> list[int]:
        """The people who have no phone."""
        return [seat for seat in self.humans if not is_phone(self.owners.get(seat, DESK))]

    @property
    def to_move_at_screen(self) -> list[int]:
        """The people at the screen who are to move."""
        return [seat for seat in self.match.to_move if seat in self.at_screen]

    @property
    def _needs_secrecy(self) -> bool:
        return len(self.humans) > 1 or self.at_screen != self.humans

    def teach(self, lesson: Lesson) -> None:
        self.lesson, self.thinker.script = lesson, lesson.moves

    def owns(self, device: Device, seat: int) -> bool:
        return not self.shared or self.owners.get(seat) == device

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat in self.humans if self.owners.get(seat) == device]

    def follow(self, device: Device) -> None:
        """Someone who plays alone may pick up any device."""
        if not self.shared:
            self.owners = dict.fromkeys(self.humans, device)

    def reseat(self, seats: tuple[Seat, ...], owners: Owners) -> None:
        self.owners = owners
        self.match.reseat(seats)
        for plate, seat in zip(self.table.plates, seats, strict=True):
            plate.seat = seat
        # It stays shared when people leave: the last of them has not asked to show their hand.
        self.shared |= self._needs_secrecy
        self.lone_seat = next(iter(self.humans), self.lone_seat)

    def rematch(self) -> Setup:
        game = self.match.game
        next_dealer = (game.first_dealer + 1) % game.players
        return Setup(self.match.seats, game.limit, next_dealer, bool(game.shifting_pass))
