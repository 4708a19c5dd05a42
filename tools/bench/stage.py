"""The real game with the software renderer, no display and a data folder of its own."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from game.app import App, Options
from game.match.seats import CHARACTERS, Setup, fruit_seat
from game.rules import Limit
from game.scenes.scene import Route


@contextmanager
def headless_app(size: tuple[int, int] = (1920, 1080), seed: int = 1) -> Iterator[App]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as folder:
        options = Options(Path(folder), size=size, safe_mode=True, seed=seed)
        with closing(App(options)) as app:
            yield app


def deal_to_experts(app: App, players: int, rounds: int) -> None:
    seats = tuple(fruit_seat(character, "expert") for character in CHARACTERS[:players])
    app.context.start(Setup(seats, Limit(rounds=rounds)))
    app.manager.go(Route.DEAL)


def play(app: App, step: float, until: Callable[[], bool]) -> Iterator[float]:
    """Run frames, moving on from each score, and yield the seconds that each one cost."""
    while not until():
        start = time.perf_counter()
        app.step(step)
        app.draw()
        app.context.screen.present()
        yield time.perf_counter() - start
        if app.manager.scene.can_carry_on:
            app.manager.scene.carry_on()


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]
