"""What really differs between the advised option and its rival, in their playouts."""

from dataclasses import dataclass

from game.ai.weighing import Gap, Weighing
from game.rules.cards import Cards


@dataclass(frozen=True, slots=True)
class Comparison:
    advised: Cards
    rival: Cards
    saving: Gap


def compare(weighing: Weighing, advised: Cards, rival: Cards) -> Comparison:
    return Comparison(advised, rival, weighing.gap(rival, advised))
