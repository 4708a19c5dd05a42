"""A few light-hearted honours for the podium."""

from collections import Counter
from dataclasses import dataclass

from game.rules import Game
from game.rules.cards import points_in
from game.words import _, ngettext


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    seat: int
    reason: str


def awards(game: Game) -> list[Award]:
    """Only outright ones: an honour that is tied goes to nobody."""
    papayoos: Counter[int] = Counter()
    gifts: Counter[int] = Counter()
    clean: Counter[int] = Counter()
    biggest: Counter[int] = Counter()
    for round_ in game.finished_rounds:
        clean.update(seat for seat, points in enumerate(round_.points) if not points)
        for trick in round_.tricks:
            taker = trick.taker
            papayoos[taker] += round_.papayoo in trick.cards
            biggest[taker] = max(biggest[taker], points_in(trick.cards, round_.papayoo))
            for seat, card in trick.plays:
                gifts[seat] += card.points(round_.papayoo) * (seat != taker)
    given = []
    if best := _outright(papayoos):
        reason = ngettext("{n} Papayoo taken", "{n} Papayoos taken", best[1])
        given.append(Award(_("Papayoo magnet"), best[0], reason.format(n=best[1])))
    if best := _outright(gifts):
        reason = _("{n} points given away")
        given.append(Award(_("Generous soul"), best[0], reason.format(n=best[1])))
    if best := _outright(clean):
        reason = ngettext("{n} clean round", "{n} clean rounds", best[1])
        given.append(Award(_("Clean hands"), best[0], reason.format(n=best[1])))
    if best := _outright(biggest):
        reason = _("{n} points in one trick")
        given.append(Award(_("Big appetite"), best[0], reason.format(n=best[1])))
    return given


def _outright(counts: Counter[int]) -> tuple[int, int] | None:
    first, second, *_rest = [*counts.most_common(2), (0, 0), (0, 0)]
    return first if first[1] > second[1] else None
