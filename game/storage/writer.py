"""Disk work on a thread of its own, so that a slow disk never costs a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path


class Writer:
    """Runs jobs in order. A waiting job is dropped when a newer one comes for the same file."""

    def __init__(self, on_failure: Callable[[OSError], None]) -> None:
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, "writer")
        self._latest: dict[Path, Future[None]] = {}

    def submit(self, path: Path, job: Callable[[], None]) -> None:
        for file, future in list(self._latest.items()):
            if future.done():
                self._latest.pop(file).result()  # so that a bug in a job is not silent
            elif file == path:
                future.cancel()
        self._latest[path] = self._thread.submit(self._run, job)

    @property
    def idle(self) -> bool:
        return all(future.done() for future in self._latest.values())

    def flush(self) -> None:
        while self._latest:
            self._latest.popitem()[1].result()

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except OSError as error:
            self._on_failure(error)
