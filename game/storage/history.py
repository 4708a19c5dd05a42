"""The finished games, read in the background when asked for."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.match.players import Player
from game.match.record import RECORD_FORMAT, Record, read_record
from game.match.summary import Summary
from game.rules import Game
from game.storage.files import read_json


@dataclass(frozen=True, slots=True)
class PastGame:
    path: Path
    when: datetime
    summary: Summary

    @staticmethod
    def read(path: Path) -> "PastGame":
        record = Record.parse(read_json(path, RECORD_FORMAT))
        return PastGame(path, _started(path), Summary.of(record))

    def replay(self) -> tuple[Game, tuple[Player, ...]]:
        """Raises OSError or ValueError."""
        return read_record(read_json(self.path, RECORD_FORMAT))


class History:
    """Once started, `games` fills, newest first."""

    def __init__(self, folder: Path) -> None:
        self.games: list[PastGame] = []
        self.unreadable = 0
        self.progress = 0.0
        self._folder = folder
        self._stopped = False

    def start(self) -> None:
        threading.Thread(target=self._read, daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _read(self) -> None:
        paths = []
        with suppress(OSError):
            paths = sorted(self._folder.glob("*.json"), reverse=True)
        for index, path in enumerate(paths):
            if self._stopped:
                return
            try:
                self.games.append(PastGame.read(path))
            except (OSError, ValueError):
                self.unreadable += 1
            self.progress = index / len(paths)
        self.progress = 1


def _started(path: Path) -> datetime:
    try:
        return datetime.strptime(path.name[:15], "%Y%m%d-%H%M%S")
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime)
