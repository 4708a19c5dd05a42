"""A whole game as an immutable value: its terms, its rounds and its winners."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import check_table_size
from game.rules.events import Dealt, Events
from game.rules.limit import DEFAULT_LIMIT, Limit
from game.rules.moves import Deal, End, Move, Reason, require
from game.rules.round import Round
from game.rules.ruleset import STANDARD, Passing, Ruleset
from game.rules.standings import Standings
from game.rules.view import Phase, View


@dataclass(frozen=True, kw_only=True)
class Game:
    players: int
    limit: Limit = DEFAULT_LIMIT
    first_dealer: int = 0
    rules: Ruleset = STANDARD
    shifting_pass: bool | None = (
        None  # a short way to say that rule; if given, it has the last word
    )
    rounds: tuple[Round, ...] = ()
    ended_early: bool = False

    def __post_init__(self) -> None:
        check_table_size(self.players)
        if self.first_dealer not in range(self.players):
            raise ValueError(f"there is no seat {self.first_dealer} to deal first")
        if self.rules.teams and len(self.rules.teams) != self.players:
            raise ValueError(f"teams must give a side to each of {self.players} seats")
        shifts = self.rules.passing is Passing.SHIFTING
        if self.shifting_pass is None:
            object.__setattr__(self, "shifting_pass", shifts)
        elif self.shifting_pass != shifts:
            passing = Passing.SHIFTING if self.shifting_pass else Passing.LEFT
            object.__setattr__(self, "rules", replace(self.rules, passing=passing))

    @property
    def round(self) -> Round:
        """The round in play, or the last one played."""
        return self.rounds[-1]

    @cached_property
    def finished_rounds(self) -> tuple[Round, ...]:
        in_play = self.rounds and self.round.phase is not Phase.OVER
        return self.rounds[:-1] if in_play else self.rounds

    @cached_property
    def standings(self) -> Standings:
        """Over the finished rounds."""
        return Standings.after(
            (round_.points for round_ in self.finished_rounds), self.players, self.rules.teams
        )

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points over the finished rounds."""
        return self.standings.totals

    @cached_property
    def totals_before(self) -> tuple[int, ...]:
        """Each seat's points before the round in play, or the last one played."""
        return Standings.after((round_.points for round_ in self.rounds[:-1]), self.players).totals

    @cached_property
    def phase(self) -> Phase:
        if self.rounds and self.round.phase is not Phase.OVER:
            return self.round.phase
        at_points = (
            self.limit.points is not None and max(self.standings.scores) >= self.limit.points
        )
        over = self.ended_early or at_points or len(self.rounds) == self.limit.rounds
        return Phase.OVER if over else Phase.DEAL

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest score, once the game is over and a round has counted."""
        if self.phase is not Phase.OVER or not self.rounds:
            return ()
        return self.standings.leaders

    def view(self, seat: int) -> View:
        """The round as a seat knows it, with where that round stands in the game."""
        return replace(
            self.round.view(seat),
            totals=self.totals_before,
            round_number=len(self.rounds),
            limit=self.limit,
        )

    def apply(self, move: Move) -> tuple["Game", Events]:
        """The game after a move, and what happened. Raises IllegalMove."""
        require(self.phase is not Phase.OVER, Reason.GAME_OVER)
        if isinstance(move, End):
            return replace(self, rounds=self.finished_rounds, ended_early=True), ()
        require(isinstance(move, Deal) == (self.phase is Phase.DEAL), Reason.WRONG_PHASE)
        if isinstance(move, Deal):
            return self._deal(move)
        round_, events = self.round.apply(move)
        return replace(self, rounds=(*self.rounds[:-1], round_)), events

    def _deal(self, move: Deal) -> tuple["Game", Events]:
        require(len(move.hands) == self.players, Reason.BAD_DEAL)
        number = len(self.rounds) + 1
        dealer = (self.first_dealer + number - 1) % self.players
        offset = self.rules.pass_offset(number, self.players)
        round_ = Round.start(move.hands, dealer, offset, self.rules)
        return replace(self, rounds=(*self.rounds, round_)), (Dealt(number, dealer, round_.dealt),)
