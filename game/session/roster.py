"""Who sits where, and through which device. Nothing else keeps a list of that."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from game.devices import Device, Phone
from game.match.players import Player


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    device: Device | None = None  # a bot has none, and nor has a person who is yet to claim one


@dataclass(frozen=True, slots=True)
class Roster:
    seats: tuple[Seat, ...]

    @staticmethod
    def of(players: Iterable[Player], devices: Mapping[int, Device] | None = None) -> "Roster":
        """`devices` are by seat. A bot takes none."""
        return Roster(
            tuple(
                Seat(player, devices.get(seat) if devices and player.human else None)
                for seat, player in enumerate(players)
            )
        )

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def devices(self) -> dict[int, Device]:
        """By seat, for those that have one."""
        return {index: seat.device for index, seat in enumerate(self.seats) if seat.device}

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player.human]

    @property
    def phones(self) -> dict[int, Phone]:
        return {seat: device for seat, device in self.devices.items() if isinstance(device, Phone)}

    @property
    def at_screen(self) -> list[int]:
        """The people who have no phone."""
        return [seat for seat in self.people if not isinstance(self.seats[seat].device, Phone)]

    def seats_of(self, device: Device) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.device == device]

    def unclaimed(self, connected: Collection[Device]) -> list[int]:
        """People at the screen whom no connected device plays for."""
        return [seat for seat in self.at_screen if self.seats[seat].device not in connected]

    def with_player(self, seat: int, player: Player) -> "Roster":
        players = list(self.players)
        players[seat] = player
        return Roster.of(players, self.devices)

    def with_bot(self, seat: int, level: str) -> "Roster":
        return self.with_player(seat, replace(self.players[seat], level=level))

    def with_person(self, seat: int, device: Device) -> "Roster":
        players = self.with_player(seat, replace(self.players[seat], level=None)).players
        return Roster.of(players, self.devices | {seat: device})

    def filled_by(self, device: Device) -> "Roster":
        """With this device for every person who has none."""
        return Roster.of(self.players, dict.fromkeys(self.people, device) | self.devices)
