"""Bots think on a thread of their own, each given only its seat's view."""

import random
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from game.ai import make_bot
from game.ai.hints import Hint, advise
from game.match.match import Match, Turn
from game.rules import View
from game.rules.cards import Cards

_MOMENT = 0.001


class Thinker:
    def __init__(self, match: Match, rng: random.Random) -> None:
        self._match = match
        self._seeds = [rng.getrandbits(64) for _ in match.seats]
        self.script: Mapping[tuple[int, Turn], Cards] = {}  # moves that a lesson has laid down
        self._thread = ThreadPoolExecutor(1, "bots")
        self._thoughts: dict[tuple[int, Turn], Future[Cards]] = {}

    def think(self) -> None:
        """Start on every decision that now falls to a bot, and forget those that don't."""
        match = self._match
        earlier, self._thoughts = self._thoughts, {}
        for seat in match.to_move:
            if level := match.seats[seat].level:
                key = seat, match.turn
                self._thoughts[key] = earlier.get(key) or self._thread.submit(
                    _decide, level, self._seeds[seat], match.view(seat)
                )

    def advise(self, seat: int) -> Future[Hint]:
        return self._thread.submit(advise, self._match.view(seat))

    def move(self) -> bool:
        """Submit one bot's decision, if it is ready."""
        self.think()
        # A frame loop with no time to spare would otherwise starve the thread of the interpreter.
        wait(self._thoughts.values(), _MOMENT, FIRST_COMPLETED)
        for (seat, turn), thought in self._thoughts.items():
            if thought.done():
                self._match.submit(seat, self.script.get((seat, turn), thought.result()), turn)
                return True
        return False


def _decide(level: str, seed: int, view: View) -> Cards:
    return make_bot(level, seed).choose(view)
