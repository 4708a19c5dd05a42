"""The review of a finished round, worked out in the background."""

from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from game.match.rewind import replay
from game.rules import Discard, Round, View
from game.rules.cards import Cards

COSTLIEST_PER_SEAT = 3


@dataclass(frozen=True, slots=True)
class Slip:
    step: int  # 0 for the pass, then the trick's number
    seat: int
    chosen: Cards
    better: Cards
    saving: float


def choices(finished: Round) -> Iterator[tuple[int, View, Cards]]:
    """Every real choice of the round: its step, what its seat knew, and what it chose."""
    for round_, move in replay(finished):
        view = round_.view(move.seat)
        if isinstance(move, Discard):
            yield 0, view, move.cards
        elif len(view.playable) > 1 and not round_.settled:
            yield len(round_.tricks) + 1, view, (move.card,)


class Analysis:
    def __init__(self, finished: Round, seats: Collection[int]) -> None:
        self._thread = ThreadPoolExecutor(1, "review")
        self._jobs: list[Future[Slip | None]] = [
            self._thread.submit(_weigh, *choice)
            for choice in choices(finished)
            if choice[1].seat in seats
        ]

    @property
    def progress(self) -> float:
        return sum(job.done() for job in self._jobs) / len(self._jobs) if self._jobs else 1

    def slips(self) -> list[Slip]:
        """Each seat's costliest choices so far, the dearest first."""
        found = (job.result() for job in self._jobs if job.done() and not job.cancelled())
        kept: list[Slip] = []
        for slip in sorted(filter(None, found), key=lambda slip: -slip.saving):
            if sum(other.seat == slip.seat for other in kept) < COSTLIEST_PER_SEAT:
                kept.append(slip)
        return kept

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _weigh(step: int, view: View, chosen: Cards) -> Slip | None:
    from game.ai.review import judge  # loads numpy, which is slow, on this thread

    verdict = judge(view, chosen)
    return Slip(step, view.seat, chosen, verdict.better, verdict.saving) if verdict else None
