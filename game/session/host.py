"""Runs one game: whose turn it is, the one door for moves, the bots, and the next deal."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from game.coach.coach import BackgroundCoach, Coach
from game.common.devices import Device
from game.match.challenge import Outcome
from game.match.match import Match
from game.match.roster import Roster
from game.rules import End, Game, IllegalMove, Phase, Reason, View
from game.rules.cards import Cards
from game.rules.modifier import Modifier
from game.rules.moves import Move, Use
from game.rules.run.charm import Charm
from game.session.attendance import Attendance
from game.session.automatic.autopilot import Autopilot
from game.session.guide import Guide
from game.session.mode import Mode
from game.session.preferences import Preferences
from game.session.random_streams import RandomStreams
from game.session.refusals import RefusalReason, Refused, refuse_unless
from game.session.saving import SavedGame, Saver
from game.session.take_back import take_back
from game.session.viewers.audience import Audience
from game.session.viewers.hands_seen import HandsSeen


class Host:
    def __init__(
        self,
        mode: Mode,
        luck: RandomStreams,
        saver: Saver | None = None,
        coach: Coach | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        """A new game deals at the first update. Methods that change it may raise Refused."""
        scenario, saved, preferences = mode.scenario, mode.saved, preferences or Preferences()
        if saved:
            luck.go_on_from(saved.game)
        match = (
            Match(saved.game, scenario, luck.deals) if saved else Match.start(scenario, luck.deals)
        )
        seeds = scenario.bot_seeds or luck.bot_seeds(match.game.players)
        self.mode, self.saver, self._match, self._id = mode, saver, match, secrets.token_hex(4)
        self.attendance = seats = Attendance(match, mode.roster, saved.earlier if saved else ())
        self.audience = audience = Audience(match, seats, preferences)
        self._seeds, self._preferences = seeds, preferences
        self._autopilot = Autopilot(match, seats, seeds, preferences, lambda: audience.secret)
        self.stand_ins = self._autopilot.stand_ins
        self.guide = Guide(mode, match, seats, self._autopilot, coach or BackgroundCoach())
        self._saved_log, self._saved_state = self.guide.log, mode.state

    @property
    def roster(self) -> Roster:
        return self.attendance.roster

    def view(self, seat: int) -> View:
        return self._match.game.view(seat)

    @property
    def results(self) -> Game:
        """The finished rounds, which hold no secrets."""
        return self._match.game.finished

    @property
    def disclosed(self) -> Game:
        """The results, and any round that was cut short because its challenge was decided."""
        return self._match.game if self.outcome else self.results

    @property
    def outcome(self) -> Outcome | None:
        """The outcome of the scenario's challenge, once it is decided. Nobody moves after it."""
        return self._match.outcome

    @property
    def over(self) -> bool:
        return self._match.game.phase is Phase.OVER

    @property
    def concluded(self) -> bool:
        """Whether the game is over, and past its last score."""
        return self.attendance.concluded

    @property
    def turn(self) -> str:
        """A name for the decision in hand, unlike that of any other game's."""
        return "{}-{}-{}".format(self._id, *self._match.turn)

    @property
    def to_move(self) -> list[int]:
        return list(self._match.to_move)

    @property
    def awaited(self) -> list[int]:
        """The people whose choice the game is waiting for."""
        return self._autopilot.awaited

    @property
    def move_due(self) -> bool:
        """Whether an update would make a move."""
        return self._at_rest and bool(self._autopilot.unattended)

    @property
    def between_rounds(self) -> bool:
        game = self._match.game
        return bool(game.rounds) and game.phase in (Phase.DEAL, Phase.OVER)

    @property
    def may_carry_on(self) -> bool:
        """Whether a round is over, saved and shown."""
        return self.between_rounds and not (self.concluded or self.mode.goes_on) and self._at_rest

    @property
    def deals_again(self) -> bool:
        """Whether the limit leaves room for another deal."""
        game = self._match.game
        return not (self.over or self.outcome or len(game.rounds) == game.limit.rounds)

    def may_move(self, seat: int) -> bool:
        return seat in self.awaited and not self.audience.paused and self.audience.seen_enough

    def may_take_back(self, seat: int) -> bool:
        return bool(take_back(self._match, self.audience.shown, seat, self.roster.people))

    def submit(self, seat: int, cards: Cards, turn: str) -> None:
        """Make a seat's move: the one door for moves. A refusal changes nothing."""
        self._check_turn(seat, turn)
        try:
            move = self._match.choice(seat, cards)
        except IllegalMove as illegal:
            raise Refused(illegal.reason) from None
        refuse_unless(set(cards) >= set(self.guide.scripted(seat)), RefusalReason.SCRIPTED)
        self.guide.watch(seat, cards)
        if not self._autopilot.stands_in(seat):
            self.stand_ins.timed_out.pop(seat, None)
        self._match.held[seat] = move  # until the move before it is saved
        self._make_held_move()

    def usable(self, seat: int) -> tuple[Charm, ...]:
        """The powers and wagers that a person may use now, before their card."""
        asked = seat in self.awaited and self.audience.caught_up
        return self._match.game.round.usable(seat) if asked else ()

    def use(self, seat: int, charm: str) -> None:
        """Use a power, or make a wager. The seat is then asked for its card afresh."""
        refuse_unless(charm in (each.id for each in self.usable(seat)), Reason.BAD_USE)
        self._id = secrets.token_hex(4)
        self._advance(Use(seat, charm))

    def note_picks(self, seat: int, cards: Cards, turn: str) -> None:
        """Note what a person has picked so far, which stands if their time runs out."""
        if turn == self.turn:
            self.stand_ins.picked[seat] = self._match.turn, cards

    def take_back(self, seat: int) -> None:
        """Undo a person's last move, and whatever the bots have done since."""
        refuse_unless(not self.audience.paused, RefusalReason.PAUSED)
        if not (earlier := take_back(self._match, self.audience.shown, seat, self.roster.people)):
            raise Refused(RefusalReason.TOO_LATE)
        self.guide.take_back(game := earlier(), seat)
        self._match.go_back(game)
        self._id = secrets.token_hex(4)
        self._autopilot.go_back()
        self._save()
        self.audience.skip_to_now()

    def carry_on(self) -> None:
        """After a round's score: deal the next, or conclude."""
        refuse_unless(not self.audience.paused, RefusalReason.PAUSED)
        refuse_unless(self.may_carry_on, RefusalReason.EARLY)
        if self.over:
            self.end()
        else:
            self._go_to_next_round()

    def _go_to_next_round(self, twist: Modifier | None = None) -> None:
        if came_from := self.attendance.seat_for_next_deal():
            self.stand_ins.renumber(came_from)
        self.stand_ins.timed_out.clear()
        self.audience.hands_seen = HandsSeen()
        self.audience.note_seats()
        deal = replace(self._match.next_deal(came_from), twist=twist)
        self._advance(deal, new_table=bool(came_from))

    def end(self) -> None:
        """Conclude the game now. An unfinished round doesn't count."""
        self._match.held.clear()
        self.attendance.conclude()
        self.audience.note_seats()
        if not self.over:
            self._match.advance(End())
            self._save(even_concluded=True)
        self.audience.skip_to_now()
        if self.saver:
            self.saver.retire()

    def reseat(self, roster: Roster) -> None:
        if roster != self.roster:
            moved = (n for n, was in self.roster.devices.items() if roster.devices.get(n) != was)
            self.stand_ins.called_in -= set(moved)
            self.attendance.seat(roster)
            self.audience.note_seats()
            self._save()

    def pass_time(
        self,
        dt: float,
        looking: Collection[int],
        gone: Collection[Device],
        others_wait: bool = False,
    ) -> None:
        """Run the clocks, given who is `looking` at their hand and which devices are `gone`.

        The game waits for a table that has all gone, unless `others_wait` to be dealt in.
        """
        self._time_choices(dt, looking)
        seats = enumerate(self.roster.seats)
        absent = [n for n, seat in seats if seat.device in gone and set(seat.devices) <= set(gone)]
        self.stand_ins.pass_time(dt)
        self.stand_ins.note_absent(absent, others_wait or len(absent) < len(self.roster.people))
        self.stand_ins.note_turn(self._match.turn, lambda: any(map(self.may_move, self.to_move)))

    def update(self, wait: bool = False) -> None:
        """Make one move that needs no person, if one is due. With `wait`, bots think right here."""
        if move := self._match.automatic_move():  # at the start, or where a record stopped short
            self._advance(move)
        self._make_held_move()
        self.guide.update()
        if self.guide.log is not self._saved_log or self.mode.state is not self._saved_state:
            self._save(even_concluded=True)
        self._move_unattended(wait)

    def _check_turn(self, seat: int, turn: str) -> None:
        refuse_unless(not self.over, Reason.GAME_OVER)
        refuse_unless(turn == self.turn, Reason.STALE)
        refuse_unless(seat in self.to_move, Reason.NOT_YOUR_TURN)
        refuse_unless(not self.audience.paused, RefusalReason.PAUSED)
        refuse_unless(self.audience.seen_enough, RefusalReason.EARLY)

    def _time_choices(self, dt: float, looking: Collection[int]) -> None:
        for seat in filter(self.may_move, looking):
            if cards := self._autopilot.forced_card(seat, dt):
                self.submit(seat, cards, self.turn)

    def _move_unattended(self, wait: bool) -> None:
        unattended = self._autopilot.unattended
        for seat in () if wait else unattended:
            self._autopilot.think(seat)
        for seat in unattended[:1] if self._at_rest else ():
            if cards := self._autopilot.choice(seat, wait):
                self.submit(seat, cards, self.turn)

    @property
    def _saving(self) -> bool:
        return bool(self.saver and self.saver.busy)

    @property
    def _at_rest(self) -> bool:
        return self.audience.caught_up and not (
            self.audience.paused or self._match.held or self._saving
        )

    def _make_held_move(self) -> None:
        if (held := self._match.held) and not self._saving:
            self._advance(held.pop(next(iter(held))))

    def _advance(self, move: Move, new_table: bool = False) -> None:
        steps = self._match.advance(move)
        self._save()
        self.audience.show(steps, new_table)

    def _save(self, even_concluded: bool = False) -> None:
        if self.saver and (even_concluded or not self.concluded):
            self._saved_log, self._saved_state = self.guide.log, self.mode.state
            saved = SavedGame(
                self._match.game,
                self.roster,
                style=self.mode.scenario.style,
                earlier=self.attendance.history.earlier,
                coach_log=self._saved_log,
                mode=self.mode.key,
                mode_state=self._saved_state,
            )
            self.saver.save(saved)
