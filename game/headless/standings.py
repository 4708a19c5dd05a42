"""What an arena's games add up to."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from game.rules import Game
from game.rules.cards import ROUND_POINTS

# Student's t at 97.5%, for 1 to 9 degrees of freedom.
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Standings:
    def __init__(self, levels: Sequence[str]) -> None:
        self._levels = levels
        self._games = 0
        self._rounds: list[tuple[int, ...]] = []
        self._wins = [0] * len(levels)

    def add(self, game: Game) -> None:
        self._games += 1
        self._rounds += (round_.points for round_ in game.finished_rounds)
        for seat in game.winners:
            self._wins[seat] += 1

    def table(self) -> str:
        par = ROUND_POINTS / len(self._levels)
        lines = [
            f"games: {self._games}, rounds: {len(self._rounds)}, par: {par:.1f} points per round",
            _row("seat", "level", "points/round", "95% interval", "wins"),
        ]
        for seat, level in enumerate(self._levels):
            points = [scores[seat] for scores in self._rounds]
            mean = f"{fmean(points):.1f}"
            lines.append(_row(str(seat), level, mean, _interval(points), str(self._wins[seat])))
        if sum(self._wins) > self._games:
            lines.append("A shared win counts for each winner.")
        return "\n".join(lines)


def margin_of_error(samples: Sequence[int]) -> float:
    """Half the width of the 95% interval for the mean of two or more samples."""
    freedom = len(samples) - 1
    if freedom <= len(_SMALL_SAMPLE_T):
        t = _SMALL_SAMPLE_T[freedom - 1]
    else:
        t = 1.96 + 2.372 / freedom + 2.823 / freedom**2  # Fisher's expansion, good to 0.003
    return t * stdev(samples) / sqrt(len(samples))


def _interval(points: Sequence[int]) -> str:
    if len(points) < 2:
        return "n/a"
    mean, margin = fmean(points), margin_of_error(points)
    return f"{max(0, mean - margin):.1f} to {min(ROUND_POINTS, mean + margin):.1f}"


def _row(seat: str, level: str, mean: str, interval: str, wins: str) -> str:
    return f"{seat:>4}  {level:<6}  {mean:>12}  {interval:>14}  {wins:>5}"
