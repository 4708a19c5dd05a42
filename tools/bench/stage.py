"""The real game with the software renderer, no display and a data folder of its own."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.app import App, Options


@contextmanager
def headless_app(size: tuple[int, int] = (1920, 1080), seed: int = 1) -> Iterator[App]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as folder:
        options = Options(Path(folder), size=size, safe_mode=True, seed=seed)
        with closing(App(options)) as app:
            yield app
