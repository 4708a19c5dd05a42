"""A goal that a scenario sets one seat, and how an attempt at it comes out."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.rules import Phase, Round
from game.rules.cards import Cards

Words = Mapping[str, str]
"""By language. `{1}` stands for the name of whoever has seat 1."""

_Points = Annotated[int, Meta(ge=0)]


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """All of it is counted from the scenario's position, and with teams for the whole side."""

    tricks: Annotated[int, Meta(ge=1)] | None = None  # or else to the end of the round
    take_at_most: _Points | None = None
    give_at_least: _Points = 0
    give_papayoo: bool = False

    def __post_init__(self) -> None:
        if self.take_at_most is None and not (self.give_at_least or self.give_papayoo):
            raise ValueError("it needs take_at_most, give_at_least or give_papayoo")


class Verdict(Enum):
    MET = auto()
    LUCKY = auto()  # met, after a first choice that wasn't the answer
    SLIPPED = auto()  # missed, after the answer
    MISSED = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    chosen: Cards  # the first choice
    taken: int
    given: int


@dataclass(frozen=True)
class Challenge:
    key: str  # by which a profile remembers it
    name: Words
    brief: Words
    goal: Goal
    why: Words  # said when it is met
    why_not: Words
    answer: Cards = ()  # the first card must be one of these, or the pass must hold them all
    seat: int = 0

    def outcome(self, start: Round, now: Round) -> Outcome | None:
        """As soon as the goal is decided."""
        sides, tricks = now.rules.teams or range(now.players), now.tricks[len(start.tricks) :]
        ours, theirs = (
            tuple(c for t in tricks if (sides[t.taker] == sides[self.seat]) is own for c in t.cards)
            for own in (True, False)
        )
        goal, taken, given = self.goal, now.cost(ours), now.cost(theirs)
        overspent = goal.take_at_most is not None and taken > goal.take_at_most
        lost = overspent or (goal.give_papayoo and now.papayoo in ours)
        delivered = given >= goal.give_at_least and (now.papayoo in theirs or not goal.give_papayoo)
        ended = len(tricks) == goal.tricks or now.phase is Phase.OVER
        if not (lost or ended or (delivered and goal.take_at_most is None)):
            return None
        chosen = self._first_choice(start, now)
        return Outcome(self._verdict(delivered and not lost, chosen), chosen, taken, given)

    def _verdict(self, met: bool, chosen: Cards) -> Verdict:
        if met:
            return Verdict.MET if self.answered_by(chosen) else Verdict.LUCKY
        return Verdict.SLIPPED if self.answer and self.answered_by(chosen) else Verdict.MISSED

    def answered_by(self, cards: Cards) -> bool:
        if len(cards) == 1 and self.answer:
            return cards[0] in self.answer
        return set(self.answer) <= set(cards)

    def _first_choice(self, start: Round, now: Round) -> Cards:
        if start.phase is Phase.DISCARD:
            return now.passes[self.seat]
        return tuple(card for seat, card in now.plays[len(start.plays) :] if seat == self.seat)[:1]
