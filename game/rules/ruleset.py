"""The few things that a table may agree to change. Left alone, they are as in the box."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.cards import PAPAYOO_POINTS, PAYOO_POINTS, Card

DEAREST_PAPAYOO = 1000  # that a record can hold


class Passing(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    SHIFTING = "shifting"
    NONE = "none"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    passing: Passing | int = Passing.LEFT  # a number is that many seats to the left
    papayoo_points: int = PAPAYOO_POINTS
    teams: tuple[int, ...] | None = None  # each seat's side, 0 or 1

    def __post_init__(self) -> None:
        if not isinstance(self.passing, int):
            object.__setattr__(self, "passing", Passing(self.passing))
        if self.papayoo_points < 0:
            raise ValueError("the Papayoo can't cost less than nothing")
        if self.teams is not None:
            object.__setattr__(self, "teams", tuple(self.teams))
            if set(self.teams) != {0, 1}:
                raise ValueError("teams must give each seat side 0 or 1, and have both")

    @property
    def round_points(self) -> int:
        """What every round totals."""
        return PAYOO_POINTS + self.papayoo_points

    def points(self, cards: Iterable[Card], papayoo: Card | None) -> int:
        return sum(self.papayoo_points if card == papayoo else card.points(None) for card in cards)

    def for_table(self, players: int) -> "Ruleset":
        """After people have come or gone, sides sit alternately."""
        return replace(self, teams=alternate_teams(players)) if self.teams else self

    def pass_offset(self, round_number: int, players: int) -> int:
        """How many seats to the left the cards go; 0 for no pass."""
        if isinstance(self.passing, int):
            return self.passing % players
        named = {Passing.LEFT: 1, Passing.RIGHT: -1, Passing.SHIFTING: round_number}
        return named.get(self.passing, 0) % players


STANDARD = Ruleset()


def alternate_teams(players: int) -> tuple[int, ...]:
    """So that every pass to a neighbour goes to a rival."""
    if players % 2:
        raise ValueError(f"teams need a table of 4, 6 or 8, not {players}")
    return (0, 1) * (players // 2)
