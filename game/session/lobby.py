"""A roster while it is being arranged, before a game or in the middle of one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.devices import DESK, Device, Gamepad, Phone
from game.letters import shortened
from game.match.players import CHARACTERS, MAX_NAME_LENGTH, USUAL_LEVEL, Player, fruit, team_up
from game.session.roster import Roster

Controller = Device | str
"""What plays a seat: a person's device, or a bot's level."""


class Lobby:
    """The leader is the device that works the whole screen. Seats that nobody claims share it."""

    def __init__(
        self, roster: Roster, leader: Device, connected: Sequence[Device], new_game: bool
    ) -> None:
        self.roster = roster
        self.leader = leader
        self.new_game = new_game  # otherwise the number of seats is fixed
        self.friends_side: int | None = None  # with Team up: 0 or 1, for even or odd seats
        self.abandoned: list[int] = []  # seats that a newcomer takes first, though claimed
        self.arrivals: list[int] = []  # seats just taken, until the screen has welcomed them
        self._stepped_out: dict[Device, int] = {}
        self.connect(connected)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.roster.players

    def connect(self, devices: Sequence[Device]) -> None:
        """These are the devices that there are now."""
        self._connected = devices
        if self.leader not in devices:
            self.leader = next((d for d in self._claims.values() if not isinstance(d, Phone)), DESK)

    @property
    def _claims(self) -> dict[int, Device]:
        devices = self.roster.devices
        return {seat: device for seat, device in devices.items() if device in self._connected}

    @property
    def owners(self) -> dict[int, Device]:
        """The device of each person's seat."""
        return dict.fromkeys(self.roster.people, self.leader) | self._claims

    @property
    def guests(self) -> list[Device]:
        """The pads that have a seat, but for the leader."""
        return [d for d in self.owners.values() if isinstance(d, Gamepad) and d != self.leader]

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, owner in self.owners.items() if owner == device), None)

    def controller(self, seat: int) -> Controller:
        return self.players[seat].level or self.owners[seat]

    def devices_for(self, seat: int) -> list[Device]:
        """Those that could play a seat. Unlike a pad, a phone has only one."""
        if self.new_game and self.friends_side not in (None, seat % 2):
            return []
        return [
            device
            for device in self._connected
            if not isinstance(device, Phone) or self.seat_of(device) in (None, seat)
        ]

    def set_controller(self, seat: int, controller: Controller) -> None:
        self.abandoned = [other for other in self.abandoned if other != seat]
        if isinstance(controller, str):
            self.roster = self.roster.with_player(
                seat, replace(self.players[seat], level=controller)
            )
        else:
            self.roster = self.roster.with_seat(
                seat, replace(self.players[seat], level=None), controller
            )

    def join(self, device: Device) -> bool:
        """Returns whether there was room."""
        if device not in self._connected:
            self._connected = [*self._connected, device]
        seat = self._vacancy(device)
        if seat is None:
            return False
        if seat == len(self.players):
            self.resize(seat + (1 if self.friends_side is None else 2))
        self.set_controller(seat, device)
        self.arrivals.append(seat)
        return True

    def leave(self, seat: int) -> None:
        """A bot takes over. If the leader leaves, a guest leads."""
        device = self.owners[seat]
        if device == self.leader and self.guests:
            self.leader = self.guests[0]
        self._stepped_out[device] = seat
        self.set_controller(seat, USUAL_LEVEL)
        if self.new_game:
            self.rename(seat, "")

    def resize(self, size: int) -> None:
        players = list(self.players[:size])
        while len(players) < size:
            levels = [player.level for player in players if player.level]
            players.append(fruit(_free_character(players), levels[-1] if levels else USUAL_LEVEL))
        self.roster = Roster.of(players, self.roster.devices)

    def team_up(self, friends: int | None = None) -> None:
        """Seat the people as one side. With `friends`, first make them that many."""
        people, self.friends_side = self.roster.people[:friends], 0
        bots = [player for player in self.players if not player.human]
        chosen = [self.players[seat] for seat in people]
        while len(chosen) < (friends or 1):
            chosen.append(fruit(bots.pop().character if bots else _free_character(chosen)))
        devices = self.roster.devices
        moved = {2 * index: devices[seat] for index, seat in enumerate(people) if seat in devices}
        self.roster = Roster.of(team_up(chosen, bots), moved)
        self._stepped_out.clear()

    def rename(self, seat: int, name: str) -> None:
        player = self.players[seat]
        self.roster = self.roster.with_player(seat, fruit(player.character, player.level, name))

    def set_character(self, seat: int, character: str) -> None:
        """A bot that had the character gives way."""
        self._dress(seat, character)
        for other, player in enumerate(self.players):
            if other != seat and player.character == character and not player.human:
                self._dress(other, _free_character(self.players))

    def result(self, name_of: Callable[[Player], str]) -> Roster:
        """With a number after any name that would be shown twice."""
        uses: Counter[str] = Counter()
        players = []
        for player in self.players:
            name = shown = name_of(player)
            while uses[name]:
                uses[shown] += 1
                name = f"{shortened(shown, MAX_NAME_LENGTH - 2)} {uses[shown]}"
            uses[name] += 1
            players.append(player if name == shown else replace(player, name=name))
        # Mid-game, a seat whose pad dropped out stays that pad's until the game has asked.
        return Roster.of(players, self.owners if self.new_game else self.roster.devices)

    def _dress(self, seat: int, character: str) -> None:
        player = self.players[seat]
        dressed = fruit(character, player.level, "" if player.unnamed else player.name)
        self.roster = self.roster.with_player(seat, dressed)

    def _vacancy(self, device: Device) -> int | None:
        """Where a newcomer sits: a person's unclaimed seat, a bot's, a new one, or the mouse's."""
        owners, size = self.owners, len(self.players)
        unclaimed = self.abandoned + [seat for seat in owners if seat not in self._claims]
        bots = [seat for seat in range(size) if seat not in owners]
        if self._stepped_out.get(device) in bots:
            return self._stepped_out[device]
        if self.friends_side is not None:
            partners = [seat for seat in bots if seat % 2 == self.friends_side]
            bots = partners if self.new_game else partners + bots
        if self.new_game and size < len(CHARACTERS):
            return [*unclaimed, *bots, size][0]
        at_desk = [seat for seat, owner in owners.items() if owner == DESK and self.new_game]
        return next(iter([*unclaimed, *bots, *at_desk]), None)


def _free_character(players: Iterable[Player]) -> str:
    taken = {player.character for player in players}
    return next(character for character in CHARACTERS if character not in taken)
