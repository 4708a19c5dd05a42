"""Who plays each seat of a line-up, and with which device, while that is being arranged."""

from collections.abc import Iterable

from game.ai import LEVELS
from game.controls.actions import DESK, Device, is_phone
from game.controls.controls import Controls
from game.match.lineup import Lineup
from game.match.seats import CHARACTERS, Seat
from game.scenes.sitting import Owners
from game.table.names import level_name

Player = Device | str
"""A person's device, or a bot's level."""


class Seating(Lineup):
    """The host is the device that works the whole screen. Seats that nobody claims share it."""

    def __init__(self, seats: Iterable[Seat], claims: Owners, controls: Controls) -> None:
        super().__init__(seats)
        self.claims = dict(claims)
        self._controls = controls
        self.abandoned: list[int] = []  # seats that a newcomer takes first, though claimed
        self._left: dict[Device, int] = {}
        self.host = controls.last_device

    def players(self, index: int) -> dict[Player, str]:
        """Everyone who could play a seat, by name. Unlike a pad, a phone has only one seat."""
        free = (
            d for d in self._controls.devices if not is_phone(d) or self.seat_of(d) in (None, index)
        )
        devices: dict[Player, str] = {device: self._controls.name(device) for device in free}
        return devices | {level: level_name(level) for level in LEVELS}

    def player(self, index: int) -> Player:
        return self.seats[index].level or self.claims.get(index, self.host)

    def set_player(self, index: int, player: Player) -> None:
        self.claims.pop(index, None)
        self.abandoned = [other for other in self.abandoned if other != index]
        self.set_level(index, player if isinstance(player, str) else None)
        if not isinstance(player, str):
            self.claims[index] = player

    def owners(self) -> Owners:
        humans = (index for index, seat in enumerate(self.seats) if seat.human)
        return {index: self.claims.get(index, self.host) for index in humans}

    def seat_of(self, device: Device) -> int | None:
        return next((index for index, owner in self.owners().items() if owner == device), None)

    def guests(self) -> list[Device]:
        """The pads that have a seat, but for the host's."""
        return [
            pad for pad in self.owners().values() if pad in self._controls.pads and pad != self.host
        ]

    def vacancy(self, device: Device, may_add: bool) -> int | None:
        """Where a newcomer sits: a person's unclaimed seat, a bot's, a new one, or the mouse's."""
        owners, count = self.owners(), len(self.seats)
        unclaimed = self.abandoned + [index for index in owners if index not in self.claims]
        bots = [index for index in range(count) if index not in owners]
        if self._left.get(device) in bots:
            return self._left[device]  # they only stepped out
        if may_add and count < len(CHARACTERS):
            return [*unclaimed, *bots, count][0]
        at_desk = [index for index, owner in owners.items() if owner == DESK and may_add]
        return next(iter([*unclaimed, *bots, *at_desk]), None)

    def leave(self, index: int) -> None:
        self._left[self.owners()[index]] = index
        self.set_player(index, "normal")

    def resize(self, players: int) -> None:
        super().resize(players)
        self.claims = {index: device for index, device in self.claims.items() if index < players}

    def forget_unplugged(self) -> None:
        plugged = self._controls.devices
        self.claims = {index: pad for index, pad in self.claims.items() if pad in plugged}
        if self.host not in plugged:
            self.host = next((d for d in self.claims.values() if not is_phone(d)), DESK)
