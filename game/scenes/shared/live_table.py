"""The TV as a client of a host: its feed, and the table on which that is played."""

from game.devices import Device
from game.rules import Phase
from game.session.host import Host
from game.session.roster import Roster
from game.storage.settings import Settings
from game.table.director import Director
from game.table.table import Table
from game.ui.sound import Sound
from game.wording.language import Language


class LiveTable:
    def __init__(self, host: Host, sound: Sound) -> None:
        self.host, roster = host, host.roster
        self._feed = host.attach_screen()
        self.shared = _in_company(roster)  # then no hand lies open for good
        bottom_seat = next(iter(roster.at_screen + roster.people), 0)
        self.table = Table(self._feed.state, roster.players, bottom_seat, host.scenario.title)
        self.director = Director(self.table, self._feed, sound)

    @property
    def lone_seat(self) -> int | None:
        """Whose hand lies open, on a screen that isn't shared."""
        return next(iter(self._feed.seats()), None)

    @property
    def stage(self) -> Phase:
        """The part of the round that the screen has reached. The roll goes with the discard."""
        phase = self._feed.state.phase
        if phase is Phase.OVER and self._feed.pending:
            return Phase.DEAL
        return Phase.DISCARD if phase is Phase.ROLL else phase

    def owns(self, device: Device, seat: int) -> bool:
        return not self.shared or seat in self.host.roster.seats_of(device)

    def follow(self, device: Device) -> None:
        """Someone who plays alone may pick up any device."""
        if not self.shared:
            self.host.reseat(Roster.of(self.host.roster.players).filled_by(device))

    def reseat(self, roster: Roster) -> None:
        known = self._feed.seats()
        self.host.reseat(roster)
        for plate, player in zip(self.table.plates, roster.players, strict=True):
            plate.player = player
        # It stays shared when people leave: the last of them has not asked to show their hand.
        self.shared |= _in_company(roster)
        if self._feed.seats() != known:
            self.director.cut()

    def update(
        self, say: Language, settings: Settings, paused: bool = False, busy: bool = False
    ) -> None:
        """Once a frame, after the scene: tell the host how the screen stands, and let it move."""
        table, host = self.table, self.host
        table.say = say
        if table.hand_order != settings.hand_order:
            table.hand_order = settings.hand_order
            table.sort_hand()
        host.plays_forced_cards = settings.autoplay
        host.plays_last_cards = self.shared and settings.hands != "open"
        host.paused, self._feed.busy = paused, busy or self.director.busy
        host.update()


def _in_company(roster: Roster) -> bool:
    return len(roster.people) > 1 or bool(roster.phones)
