"""The TV as a client of a host: its feed, and the table on which that is played."""

from dataclasses import replace

from game.art.goal_strip import STRIP_HEIGHT, goal_strip
from game.common.devices import Device
from game.engine.audio.music import Piece
from game.engine.audio.sound import Sound
from game.engine.widgets.layout import Node
from game.match.goal import GoalStatus
from game.match.players import NO_AIDS
from game.modes.run.mode import RunMode
from game.rules import Phase
from game.session.host import Host
from game.session.mode import Caption
from game.session.showdown.host import ShowdownHost, TwistChoice
from game.session.viewers.memory import Memory
from game.storage.formats.settings import Settings
from game.table.banter import Banter, Repertoire
from game.table.director import Director
from game.table.layout import NOTE_HEIGHT, Layout, arrange
from game.table.run.director import RunDirector
from game.table.run.view import RunView
from game.table.showdown.director import ShowdownDirector
from game.table.showdown.layout import showdown_layout
from game.table.showdown.view import ShowdownView
from game.table.table import TableView
from game.text.language import Language

_WARNING_HEIGHT = 60  # for telling the others to look away
_TENSEST_STAKE = 40


class LiveTable:
    def __init__(self, host: Host, sound: Sound, repertoire: Repertoire) -> None:
        self.host = host
        self._feed = host.audience.attach_screen()
        self._drawn = self._what_to_draw
        self.seating = 0  # counts the times that the table has been laid out afresh
        setting = self._feed.state, host.roster.players, self._layout(), host.mode
        if isinstance(host, ShowdownHost):
            view = ShowdownView(*setting)
            self.director: Director = ShowdownDirector(
                view, self._feed, sound, lambda: host.teaching
            )
        elif isinstance(host.mode, RunMode):
            self.director = RunDirector(
                RunView(*setting[:3], host.mode, host.usable), self._feed, sound
            )
        else:
            self.director = Director(TableView(*setting), self._feed, sound)
        self.table = self.director.table
        self.banter = Banter(self.table, sound, repertoire)
        self._read: tuple[object, tuple[GoalStatus, ...]] = None, ()

    @property
    def shared(self) -> bool:
        """Whether hands are secret, so that none lies open for good."""
        return self.host.audience.secret

    @property
    def open(self) -> bool:
        """Whether hands lie open side by side."""
        return not self.shared and (self.host.audience.in_company or len(self._feed.seats()) > 1)

    @property
    def lone_seat(self) -> int | None:
        """Whose hand lies along the bottom for good, if anyone's."""
        return None if self.shared or self.open else next(iter(self._feed.seats()), None)

    @property
    def stage(self) -> Phase:
        """The part of the round that the screen has reached. The roll goes with the discard."""
        phase = self._feed.state.phase
        if phase is Phase.OVER and self._feed.pending:
            return Phase.DEAL
        return Phase.DISCARD if phase is Phase.ROLL else phase

    @property
    def twist_choice(self) -> TwistChoice | None:
        """The choice that stands between a cup round's score and the next deal, once it is open."""
        return self.host.twist_choice if isinstance(self.host, ShowdownHost) else None

    @property
    def rounds_shown(self) -> int:
        """How many rounds the screen has shown to their last trick."""
        state = self._feed.state
        return min(state.number - (state.phase is not Phase.OVER), len(self.host.results.rounds))

    @property
    def music(self) -> tuple[Piece, float]:
        """The music to play, and its tension from the stake shown, as the host may be ahead."""
        stake = 0 if self.host.audience.paused else self.table.state.stake
        return "podium" if self.host.concluded else "table", min(1, stake / _TENSEST_STAKE)

    def owns(self, device: Device, seat: int) -> bool:
        return not (self.shared or self.open) or seat in self.host.roster.seats_of(device)

    def device_at(self, seat: int) -> Device | None:
        """The first device that plays a seat at this screen."""
        return next(iter(self.host.roster.seats[seat].screen_devices), None)

    def memory(self, seat: int | None, face_up: bool) -> Memory:
        """What this screen may remind someone of. With no seat, it is what anyone may recall."""
        if seat is None:
            return Memory.of(self.table.state, 0, NO_AIDS)
        memory = self.host.audience.memory(seat)
        return memory.public if self.shared and not face_up else memory

    def goals(self, width: int) -> Node:
        """How the scenario's goals stand after the tricks that the screen has swept."""
        shown, scenario, table = self._feed.shown, self.host.mode.scenario, self.table
        assert scenario.challenge
        if (when := (len(shown.game.rounds), shown.tricks_swept)) != self._read[0]:
            self._read = when, scenario.challenge.goal_statuses(shown.game, scenario.position)
        return goal_strip(table.say, scenario, table.names, self._read[1], width)

    @property
    def _what_to_draw(self) -> object:
        roster = self.host.roster
        looks = [replace(player, aids=NO_AIDS) for player in roster.players]
        # A change of aids disturbs nothing.
        return self._feed.restarts, looks, [*self._feed.seats()], roster.at_screen, roster.far

    def catch_up(self) -> None:
        """Lay the table out afresh if seats have changed hands, or the game has jumped."""
        if self._drawn != self._what_to_draw:
            self._drawn, self.seating = self._what_to_draw, self.seating + 1
            self.table.seat(self.host.roster.players, self._layout())
            self.director.cut()

    def update(self, say: Language, settings: Settings, busy: bool = False) -> None:
        """Once a frame, after the scene: take in what has changed, and set the game's pace."""
        table, host = self.table, self.host
        table.say = say
        table.far, table.stood_in_for = host.roster.far, host.stand_ins.seats
        if table.hand_order != settings.hand_order:
            table.hand_order = settings.hand_order
            table.sort_hands()
        self.banter.allowed = settings.reactions and not self._has_note
        self._feed.busy = busy or self.director.busy

    @property
    def _has_note(self) -> bool:
        """Whether there is a tip or a brief to read on the table."""
        return self.host.mode.caption in (Caption.TIPS, Caption.GOAL)

    def _layout(self) -> Layout:
        scenario, seats = self.host.mode.scenario, sorted(self._feed.seats())
        if scenario.rules.showdown:
            return showdown_layout(len(self.host.roster.seats))
        note = NOTE_HEIGHT if self._has_note else _WARNING_HEIGHT * (self.shared and bool(seats))
        return arrange(
            len(self.host.roster.seats),
            open_seats=seats if self.open else (),
            lone_hand=bool(seats) and not self.open,
            lone_seat=self.lone_seat,
            top_bar=bool(scenario.rules.teams or scenario.rules.run),
            note=STRIP_HEIGHT if self.host.mode.caption is Caption.STARS else note,
        )
