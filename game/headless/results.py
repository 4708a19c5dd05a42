"""What an arena's games add up to."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from game.headless.program import PREFIX
from game.rules import Game

# Student's t at 97.5%, for 1 to 9 degrees of freedom.
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Results:
    """By entrant, in the order of the command line."""

    def __init__(self, entries: Sequence[str], duplicate: bool) -> None:
        self._entries, self._duplicate = entries, duplicate
        self._games = self._round_points = 0
        self._points: list[list[int]] = [[] for _ in entries]  # for each round
        self._shares: list[list[float]] = [[] for _ in entries]  # for each set of deals
        self._wins = [0] * len(entries)

    def add(self, games: Sequence[Game]) -> None:
        """Games on the same deals, with everyone one seat further left in each."""
        size = len(self._entries)
        self._games += len(games)
        self._round_points = games[0].rules.round_points
        for entrant in range(size):
            points = []
            for moved, game in enumerate(games):
                seat = (entrant + moved) % size
                points += [round_.points[seat] for round_ in game.rounds]
                self._wins[entrant] += seat in game.winners
            self._points[entrant] += points
            self._shares[entrant].append(fmean(points) / self._par)

    @property
    def _par(self) -> float:
        return self._round_points / len(self._entries)

    def table(self) -> str:
        rounds = len(self._points[0])
        lines = [
            f"games: {self._games}, rounds: {rounds}, par: {self._par:.1f} points per round",
            self._row("seat", "level", "points/round", "95% interval", "wins", "share"),
            *map(self._row_of, range(len(self._entries))),
        ]
        programs = (pair for pair in enumerate(self._entries) if pair[1].startswith(PREFIX))
        lines += (f"Seat {seat} is {entry}" for seat, entry in programs)
        if sum(self._wins) > self._games:
            lines.append("A shared win counts for each winner.")
        return "\n".join(lines)

    def _row_of(self, entrant: int) -> str:
        points, shares = self._points[entrant], self._shares[entrant]
        # The rounds played on one deal are not independent, so those count as one sample.
        samples = [share * self._par for share in shares] if self._duplicate else points
        mean, interval, share = fmean(points), "n/a", f"{fmean(shares):.3f}"
        if len(samples) > 1:
            margin = margin_of_error(samples)
            interval = (
                f"{max(0, mean - margin):.1f} to {min(self._round_points, mean + margin):.1f}"
            )
            share += f" +/- {margin / self._par:.3f}"
        level, wins = self._entries[entrant].partition(":")[0], self._wins[entrant]
        return self._row(str(entrant), level, f"{mean:.1f}", interval, str(wins), share)

    def _row(self, seat: str, level: str, mean: str, interval: str, wins: str, share: str) -> str:
        row = f"{seat:>4}  {level:<6}  {mean:>12}  {interval:>14}  {wins:>5}"
        return f"{row}  {share:>15}" if self._duplicate else row


def margin_of_error(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval for the mean of two or more samples."""
    freedom = len(samples) - 1
    if freedom <= len(_SMALL_SAMPLE_T):
        t = _SMALL_SAMPLE_T[freedom - 1]
    else:
        t = 1.96 + 2.372 / freedom + 2.823 / freedom**2  # Fisher's expansion, good to 0.003
    return t * stdev(samples) / sqrt(len(samples))
