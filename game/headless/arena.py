"""Bots against bots, with no window."""

import json
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from game.ai import Bot, make_bot
from game.headless.standings import Standings
from game.match.match import Match
from game.match.record import write_record
from game.match.seats import CHARACTERS, Setup, fruit_seat
from game.rules import Limit, Phase
from game.rules.cards import check_table_size

_LOGGED_PROGRESS_LINES = 10


def run_arena(
    levels: Sequence[str],
    games: int,
    limit: Limit,
    shifting_pass: bool,
    records: Path | None,
    seed: int | None,
) -> None:
    """Play the games and print the standings. A record that can't be written is an OSError."""
    check_table_size(len(levels))
    if games < 1 or limit == Limit():
        raise ValueError("an arena needs at least one game, and a limit to end it")
    rng = random.Random(seed)
    bots = [make_bot(level, rng.getrandbits(64)) for level in levels]
    setup = Setup(tuple(map(fruit_seat, CHARACTERS, levels)), limit, shifting_pass=shifting_pass)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
    record_numbers = count(1)
    standings = Standings(levels)
    for played in range(1, games + 1):
        # A stream for each game, so that a seed deals the same cards whoever sits down.
        match = Match.start(setup, random.Random(rng.getrandbits(64)))
        _play_out(match, bots)
        standings.add(match.game)
        if records is not None:
            _save_record(match, records, record_numbers)
        _show_progress(played, games)
    print(standings.table())


def _play_out(match: Match, bots: Sequence[Bot]) -> None:
    while match.game.phase is not Phase.OVER:
        if match.game.phase is Phase.DEAL:
            match.deal()
        seat = match.to_move[0]
        match.submit(seat, bots[seat].choose(match.view(seat)), match.turn)


def _save_record(match: Match, folder: Path, numbers: Iterator[int]) -> None:
    text = json.dumps(write_record(match.game, match.seats)) + "\n"
    for number in numbers:
        try:
            with (folder / f"game-{number:04}.json").open("x", encoding="utf-8") as file:
                file.write(text)
        except FileExistsError:
            continue
        return


def _show_progress(played: int, games: int) -> None:
    """One line that updates on a terminal; a few plain lines in a log."""
    text = f"game {played} of {games}"
    if sys.stderr.isatty():
        print(f"\r{text}", end="\n" if played == games else "", file=sys.stderr, flush=True)
    elif played == games or played % max(1, games // _LOGGED_PROGRESS_LINES) == 0:
        print(text, file=sys.stderr, flush=True)
