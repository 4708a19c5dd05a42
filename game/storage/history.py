"""The finished games, read in the background when asked for."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.match.cast import Cast
from game.match.notes import Notes
from game.match.record import RECORD_FORMAT, Record
from game.match.summary import Summary
from game.rules import Game
from game.storage.files import read_json


@dataclass(frozen=True, slots=True)
class PastGame:
    path: Path
    when: datetime
    summary: Summary
    notes: Notes | None = None

    @staticmethod
    def read(path: Path) -> "PastGame":
        record = Record.parse(read_json(path, RECORD_FORMAT))
        return PastGame(path, _started(path), Summary.of(record), record.notes)

    def replay(self) -> tuple[Game, Cast]:
        """Raises OSError or ValueError."""
        record = Record.parse(read_json(self.path, RECORD_FORMAT))
        return record.replay(), record.cast


class History:
    """Once started, `games` fills, newest first."""

    def __init__(self, folder: Path, most: int | None = None) -> None:
        self.games: list[PastGame] = []
        self.unreadable = 0
        self.progress = 0.0
        self._folder, self._most = folder, most
        self._stopped = False

    def start(self) -> None:
        threading.Thread(target=self._read, daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _read(self) -> None:
        paths = newest_first(self._folder)[: self._most]
        for index, path in enumerate(paths):
            if self._stopped:
                return
            try:
                self.games.append(PastGame.read(path))
            except (OSError, ValueError):
                self.unreadable += 1
            self.progress = index / len(paths)
        self.progress = 1


def newest_first(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob("*.json"), reverse=True)
    return []


def _started(path: Path) -> datetime:
    try:
        return datetime.strptime(path.name[:15], "%Y%m%d-%H%M%S")
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime)
