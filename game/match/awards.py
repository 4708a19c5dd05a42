"""A few light-hearted honours for the podium."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from game.rules import Game


class Honour(Enum):
    MOST_PAPAYOOS = auto()
    MOST_GIVEN_AWAY = auto()
    MOST_CLEAN_ROUNDS = auto()
    DEAREST_TRICK = auto()


@dataclass(frozen=True, slots=True)
class Award:
    honour: Honour
    side: int  # among the standings' sides, which with no teams are the seats
    amount: int


def awards(game: Game) -> list[Award]:
    """Only outright ones: an honour that is tied goes to nobody."""
    counts = {honour: Counter[int]() for honour in Honour}
    papayoos, gifts, clean, dearest = counts.values()
    sides, side_of = game.standings.sides, game.rules.teams or range(game.players)
    for round_ in game.finished_rounds:
        clean.update(n for n, side in enumerate(sides) if not any(round_.points[s] for s in side))
        for trick in round_.tricks:
            taker = side_of[trick.taker]
            papayoos[taker] += round_.papayoo in trick.cards and game.rules.papayoo_points > 0
            dearest[taker] = max(dearest[taker], round_.cost(trick.cards))
            for seat, card in trick.plays:
                gifts[side_of[seat]] += round_.cost((card,)) * (side_of[seat] != taker)
    return [Award(honour, *best) for honour in Honour if (best := _outright(counts[honour]))]


def _outright(counts: Counter[int]) -> tuple[int, int] | None:
    first, second, *_ = [*counts.most_common(2), (0, 0), (0, 0)]
    return first if first[1] > second[1] else None
