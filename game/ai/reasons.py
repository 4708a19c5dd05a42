"""What really differs between the advised option and its rival, in their playouts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from game.ai.alternatives import alike, emptied, highest_cards
from game.ai.costs import cost, without_free_papayoo
from game.ai.sides import is_partner
from game.ai.weighing import LEAST_POINTS, LEAST_STANDARD_ERRORS, Gap, Outlook, Toll, Weighing
from game.rules import Card, Phase, Suit, View
from game.rules.cards import Cards

LEAST_CHANCE = 0.11  # just over a tenth, so that two chances told in tenths never sound the same
_LEAST_SHARE = 0.5  # of the saving, for a difference to count as its cause


class Measure(Enum):
    TAKES_TRICK = auto()
    CATCHES_PAPAYOO = auto()
    KEPT_CARD_PAYS = auto()  # the card that one option keeps takes a costly trick later
    STUCK = auto()
    PAYS_NOW = auto()
    PAYS_LATER = auto()

    @property
    def in_points(self) -> bool:
        """Otherwise it is a chance."""
        return self in (Measure.PAYS_NOW, Measure.PAYS_LATER)


@dataclass(frozen=True, slots=True)
class Difference:
    measure: Measure
    advised: float
    rival: float
    worth: float  # the points that it saves the advised option
    exact: bool = False  # the same on every guess
    kept: Cards = ()  # the cards measured: that which the advised option keeps, then the rival's


@dataclass(frozen=True, slots=True)
class Comparison:
    view: View  # with no Papayoo if it is free
    advised: Cards
    rival: Cards
    saving: Gap
    reason: Difference | None  # None only if they are close
    drawback: Difference | None  # what speaks for the rival

    @property
    def close(self) -> bool:
        return not self.saving.clear

    @property
    def alike(self) -> bool:
        return alike(self.view, self.advised, self.rival)

    @property
    def rival_is_highest(self) -> bool:
        return self.rival == highest_cards(self.view)

    @property
    def empties(self) -> tuple[Suit, ...]:
        return self._only_emptied_by(self.advised, self.rival)

    @property
    def rival_empties(self) -> tuple[Suit, ...]:
        return self._only_emptied_by(self.rival, self.advised)

    def _only_emptied_by(self, cards: Cards, other: Cards) -> tuple[Suit, ...]:
        return tuple(s for s in emptied(self.view, cards) if s not in emptied(self.view, other))


def compare(weighing: Weighing, advised: Cards, rival: Cards) -> Comparison:
    """Both must have been played out. If the rival is clearly the better, they change places."""
    if weighing.gap(advised, rival).clear:
        advised, rival = rival, advised
    view, saving = without_free_papayoo(weighing.situation.view), weighing.gap(rival, advised)
    pair = _Pair(view, advised, rival, weighing.outlooks[advised], weighing.outlooks[rival])
    reason = _reason(pair, saving)
    return Comparison(view, advised, rival, saving, reason, _drawback(pair) if reason else None)


@dataclass(frozen=True, slots=True)
class _Pair:
    view: View
    advised: Cards
    rival: Cards
    ours: Outlook
    theirs: Outlook

    def now(self) -> Difference:
        ours, theirs = map(self._paid_now, (self.ours, self.theirs))
        exact = len(set(ours)) == len(set(theirs)) == 1
        return _in_points(Measure.PAYS_NOW, fmean(ours), fmean(theirs), exact)

    def later(self) -> Difference:
        view = self.view
        paid = sum(
            cost(view, *trick.cards)
            for trick in view.tricks
            if trick.taker == view.seat or is_partner(view, trick.taker)
        )
        ours, theirs = (
            fmean(each.points) - fmean(self._paid_now(each)) - paid
            for each in (self.ours, self.theirs)
        )
        return _in_points(Measure.PAYS_LATER, max(0, ours), max(0, theirs))

    def chances(self) -> Iterator[Difference]:
        """Those that differ beyond doubt, either way."""
        ours, theirs, price = self.ours, self.theirs, self.view.rules.papayoo_points
        catches = fmean(theirs.catches_papayoo) - fmean(ours.catches_papayoo)
        stuck = fmean(theirs.stuck_points) - fmean(ours.stuck_points)
        for measure, one, other, worth in (
            (Measure.TAKES_TRICK, ours.takes_trick, theirs.takes_trick, self.now().worth),
            (
                Measure.CATCHES_PAPAYOO,
                ours.catches_papayoo,
                theirs.catches_papayoo,
                catches * price,
            ),
            (Measure.STUCK, ours.stuck, theirs.stuck, stuck),
        ):
            gap = Gap.between(other, one)
            if abs(gap.mean) >= max(LEAST_CHANCE, LEAST_STANDARD_ERRORS * gap.error):
                yield Difference(measure, fmean(one), fmean(other), worth)
        if self.advised != self.rival:
            yield from self._kept()

    def _kept(self) -> Iterator[Difference]:
        our_card, ours = _dearest(self.ours, set(self.rival) - set(self.advised))
        their_card, theirs = _dearest(self.theirs, set(self.advised) - set(self.rival))
        if abs(theirs.chance - ours.chance) >= LEAST_CHANCE:
            worth, kept = theirs.points - ours.points, (our_card, their_card)
            yield Difference(Measure.KEPT_CARD_PAYS, ours.chance, theirs.chance, worth, kept=kept)

    def _paid_now(self, outlook: Outlook) -> Sequence[int]:
        return (0,) if self.view.phase is Phase.DISCARD else outlook.trick_points


def _in_points(measure: Measure, advised: float, rival: float, exact: bool = False) -> Difference:
    return Difference(measure, advised, rival, rival - advised, exact)


def _dearest(outlook: Outlook, cards: set[Card]) -> tuple[Card, Toll]:
    tolls = ((card, outlook.tolls.get(card, Toll())) for card in sorted(cards))
    return max(tolls, key=lambda each: each[1].points)


def _reason(pair: _Pair, saving: Gap) -> Difference | None:
    """The chance that accounts for most of the saving, or failing that, when it is made."""
    now, later = pair.now(), pair.later()
    when = max(now, later, key=lambda each: each.worth)
    # What happens in this trick can't explain a saving that comes later, nor the reverse.
    unrelated = (Measure.KEPT_CARD_PAYS, Measure.STUCK) if when is now else (Measure.TAKES_TRICK,)
    least = max(LEAST_POINTS, saving.mean) * _LEAST_SHARE
    causes = [
        each
        for each in pair.chances()
        if each.rival > each.advised and each.worth >= least and each.measure not in unrelated
    ]
    telling = saving.clear or (when is now and now.worth >= LEAST_POINTS)
    return max(causes, key=lambda each: each.worth, default=when if telling else None)


def _drawback(pair: _Pair) -> Difference | None:
    """Only what a player would notice, and wonder at."""
    risks = (each for each in pair.chances() if each.measure is Measure.CATCHES_PAPAYOO)
    noticed = (each for each in (pair.now(), *risks) if each.worth <= -LEAST_POINTS)
    return next(noticed, None)
