"""The finished games and the statistics drawn from them, read in the background when asked for."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.fields import Json, expect, required
from game.match.record import RECORD_FORMAT, read_seats
from game.match.seats import Seat
from game.rules import Card, Trick
from game.rules.cards import ROUND_POINTS, check_table_size
from game.storage.files import read_json


@dataclass(frozen=True, slots=True)
class PastGame:
    path: Path
    when: datetime
    seats: tuple[Seat, ...]
    rounds: list[list[int]]  # each round's points
    papayoo_takers: list[int]

    @property
    def totals(self) -> list[int]:
        return [sum(points) for points in zip(*self.rounds, strict=True)]


@dataclass
class Tally:
    """A person by name, or all the bots of one level."""

    player: Seat
    games: int = 0
    wins: int = 0
    rounds: int = 0
    over_par: float = 0
    papayoos: int = 0
    clean_rounds: int = 0


def tallies(games: Iterable[PastGame]) -> list[Tally]:
    """People first, and among them those who have played most."""
    found: dict[tuple[str | None, str], Tally] = {}
    for game in games:
        totals = game.totals
        for index, seat in enumerate(game.seats):
            tally = found.setdefault((seat.level, seat.name.casefold() * seat.human), Tally(seat))
            tally.games += 1
            tally.wins += totals[index] == min(totals)
            tally.rounds += len(game.rounds)
            tally.over_par += totals[index] - len(game.rounds) * ROUND_POINTS / len(game.seats)
            tally.papayoos += game.papayoo_takers.count(index)
            tally.clean_rounds += sum(not points[index] for points in game.rounds)
    return sorted(found.values(), key=lambda tally: (not tally.player.human, -tally.games))


class History:
    """`games` fills, newest first, and then `tallies`."""

    def __init__(self, folder: Path) -> None:
        self.games: list[PastGame] = []
        self.tallies: list[Tally] = []
        self.unreadable = 0
        self.progress = 0.0
        self._stopped = False
        threading.Thread(target=self._read, args=(folder,), daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _read(self, folder: Path) -> None:
        paths = []
        with suppress(OSError):
            paths = sorted(folder.glob("*.json"), reverse=True)
        for index, path in enumerate(paths):
            if self._stopped:
                return
            try:
                self.games.append(read_past_game(path))
            except (OSError, ValueError):
                self.unreadable += 1
            self.progress = index / len(paths)
        self.tallies = tallies(self.games)
        self.progress = 1


def read_past_game(path: Path) -> PastGame:
    """Takes the record's word for the points: replaying thousands of games would take minutes."""
    record = read_json(path, RECORD_FORMAT)
    entries = [expect(entry, dict, "a round") for entry in required(record, "rounds", list)]
    finished = [entry for entry in entries if "points" in entry]
    rounds = [[expect(n, int, "points") for n in required(e, "points", list)] for e in finished]
    players = len(rounds[0]) if rounds else 0
    check_table_size(players)
    if any(len(row) != players or sum(row) != ROUND_POINTS or min(row) < 0 for row in rounds):
        raise ValueError("the points don't add up")
    takers = [_papayoo_taker(entry, players) for entry in finished]
    return PastGame(path, _started(path), read_seats(record, players), rounds, takers)


def _papayoo_taker(entry: Json, players: int) -> int:
    plays, leader = required(entry, "plays", list), required(entry, "dealer", int)
    for start in range(0, plays.index(entry.get("papayoo")) + 1, players):
        leader = Trick(
            players, leader, tuple(map(Card.parse, plays[start : start + players]))
        ).taker
    return leader


def _started(path: Path) -> datetime:
    try:
        return datetime.strptime(path.name[:15], "%Y%m%d-%H%M%S")
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime)
