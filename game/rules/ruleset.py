"""The few things that a table may agree to change. Left alone, they are as in the box."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules import twists
from game.rules.cards import PAPAYOO_POINTS, PAPAYOOS, Card, Cards, deck
from game.rules.trick import Trick
from game.rules.twists import Twist, Twists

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
    twists: Twists = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "twists", frozenset(map(Twist, self.twists)))
        if not isinstance(self.passing, int):
            object.__setattr__(self, "passing", Passing(self.passing))
        if self.papayoo_points < 0:
            raise ValueError("the Papayoo can't cost less than nothing")
        if self.teams is not None:
            object.__setattr__(self, "teams", tuple(self.teams))
            if set(self.teams) != {0, 1}:
                raise ValueError("teams must give each seat side 0 or 1, and have both")

    @property
    def early_die(self) -> bool:
        return Twist.EARLY_DIE in self.twists

    def papayoos(self, rolled: Card | None) -> Cards:
        """The 7 that the die has picked, and any other that goes with it."""
        return twists.papayoos(self.twists, rolled)

    def costs(self, papayoo: Card | None) -> Mapping[Card, int]:
        """Of every card."""
        return twists.card_costs(self.twists, papayoo, self.papayoo_points)

    def fees(self, players: int) -> tuple[int, ...]:
        """What each trick of a round costs apart from its cards."""
        return twists.trick_fees(self.twists, players)

    def round_total(self, players: int) -> int:
        return self.points(deck(players), PAPAYOOS[0]) + sum(self.fees(players))

    def points(self, cards: Iterable[Card], papayoo: Card | None) -> int:
        return sum(map(self.costs(papayoo).__getitem__, cards))

    def stake(self, trick: Trick, index: int, papayoo: Card | None) -> int:
        """What a trick costs as it stands, after `index` others."""
        fee = sum(self.fees(trick.players)[index : index + 1])  # none once the round is over
        return fee + self.points(trick.cards, papayoo)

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
