"""Who is ahead. This is the only place that knows that the lowest total wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Standings:
    totals: tuple[int, ...]  # by seat

    @staticmethod
    def after(rounds: Iterable[Sequence[int]], players: int) -> "Standings":
        """From each round's points."""
        return Standings(tuple(map(sum, zip([0] * players, *rounds, strict=True))))

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal totals share one."""
        return tuple(1 + sum(other < total for other in self.totals) for total in self.totals)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def best_first(self) -> list[int]:
        return sorted(range(len(self.totals)), key=self.ranks.__getitem__)
