"""A whole game as an immutable value: its terms, its rounds and its winners."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import check_table_size
from game.rules.events import Dealt, Events
from game.rules.moves import Deal, End, Move, Reason, require
from game.rules.round import Round
from game.rules.view import Phase


@dataclass(frozen=True, slots=True, kw_only=True)
class Limit:
    """When the game ends: after some rounds, at some points or, with neither, by choice."""

    rounds: int | None = None
    points: int | None = None

    def __post_init__(self) -> None:
        given = [value for value in (self.rounds, self.points) if value is not None]
        if len(given) > 1 or any(value < 1 for value in given):
            raise ValueError("a limit is a positive number of rounds or of points, not both")


DEFAULT_LIMIT = Limit(rounds=4)


@dataclass(frozen=True, kw_only=True)
class Game:
    players: int
    limit: Limit = DEFAULT_LIMIT
    first_dealer: int = 0
    shifting_pass: bool = False
    rounds: tuple[Round, ...] = ()
    ended_early: bool = False

    def __post_init__(self) -> None:
        check_table_size(self.players)
        if self.first_dealer not in range(self.players):
            raise ValueError(f"there is no seat {self.first_dealer} to deal first")

    @property
    def round(self) -> Round:
        """The round in play, or the last one played."""
        return self.rounds[-1]

    @cached_property
    def finished_rounds(self) -> tuple[Round, ...]:
        in_play = self.rounds and self.round.phase is not Phase.OVER
        return self.rounds[:-1] if in_play else self.rounds

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points over the finished rounds."""
        scores = [round_.points for round_ in self.finished_rounds]
        return tuple(sum(points[seat] for points in scores) for seat in range(self.players))

    @cached_property
    def phase(self) -> Phase:
        if self.rounds and self.round.phase is not Phase.OVER:
            return self.round.phase
        at_points = self.limit.points is not None and max(self.totals) >= self.limit.points
        over = self.ended_early or at_points or len(self.rounds) == self.limit.rounds
        return Phase.OVER if over else Phase.DEAL

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest total, once the game is over and a round has counted."""
        if self.phase is not Phase.OVER or not self.rounds:
            return ()
        return tuple(seat for seat, total in enumerate(self.totals) if total == min(self.totals))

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
        offset = number % self.players if self.shifting_pass else 1
        rounds = (*self.rounds, Round.start(move.hands, dealer, offset))
        return replace(self, rounds=rounds), (Dealt(number, dealer, move.hands),)
