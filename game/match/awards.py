"""A few light-hearted honours for the podium."""

from collections import Counter
from collections.abc import Callable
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
    honours: list[tuple[str, Counter[int], Callable[[int], str]]] = [
        (
            _("Papayoo magnet"),
            papayoos,
            lambda n: ngettext("{n} Papayoo taken", "{n} Papayoos taken", n),
        ),
        (_("Generous soul"), gifts, lambda n: _("{n} points given away")),
        (_("Clean hands"), clean, lambda n: ngettext("{n} clean round", "{n} clean rounds", n)),
        (_("Big appetite"), biggest, lambda n: _("{n} points in one trick")),
    ]
    return [
        Award(title, best[0], reason(best[1]).format(n=best[1]))
        for title, counts, reason in honours
        if (best := _outright(counts))
    ]


def _outright(counts: Counter[int]) -> tuple[int, int] | None:
    first, second, *_rest = [*counts.most_common(2), (0, 0), (0, 0)]
    return first if first[1] > second[1] else None
