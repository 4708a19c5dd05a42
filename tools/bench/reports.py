"""How soon the coach's reports are ready: python -m tools.bench.reports [--people N]

Rounds are played on the real clock, at 1080p in software. The people play as the easy bot does,
which gives the coach the most to weigh, and take a second over each choice.
"""

import argparse
import statistics
import time

from game.ai import make_bot
from game.app import App
from game.match.players import CHARACTERS, fruit
from game.match.scenario import Scenario, TableStyle
from game.modes.classic import ClassicMode
from game.rules import Limit
from game.scenes import routes
from tools.bench.stage import headless_app, percentile, timed_frame

STEP, SECONDS_TO_THINK = 1 / 60, 1.0


def _round(app: App, frames: list[float]) -> float:
    """Returns the seconds from the score screen's first frame until it has every account."""
    host, bot = app.context.live.host, make_bot("easy", 1)
    number, asked_at, scored_at = len(host.results.rounds) + 1, None, None
    while True:
        frames.append(timed_frame(app, STEP))
        time.sleep(max(0, STEP - frames[-1]))
        now, seats = time.perf_counter(), [seat for seat in host.awaited if host.may_move(seat)]
        asked_at = (asked_at or now) if seats else None
        if asked_at and now - asked_at > SECONDS_TO_THINK:
            for seat in seats:
                host.submit(seat, bot.choose(host.view(seat)), host.turn)
            asked_at = None
        if app.manager.scene.name == "score" and len(host.results.rounds) == number:
            scored_at = scored_at or now
            if all((number, seat) in host.guide.log.reports for seat in host.roster.people):
                return now - scored_at


def main(players: int, people: int, rounds: int) -> None:
    levels = [None] * people + ["expert"] * (players - people)
    seats = tuple(map(fruit, CHARACTERS, levels))
    scenario = Scenario(seats, Limit(rounds=rounds), style=TableStyle(open_hands=people > 1))
    frames: list[float] = []
    with headless_app() as app:
        app.manager.go(routes.Start(ClassicMode(scenario)))
        for number in range(1, rounds + 1):
            print(f"round {number}: the reports came {_round(app, frames):.2f} s after the score")
            while not (host := app.context.live.host).may_carry_on:
                timed_frame(app, STEP)
            host.carry_on()
    figures = statistics.median(frames), percentile(frames, 99), max(frames)
    print(
        "frames: median {:.1f} ms, 99th {:.1f} ms, worst {:.1f} ms".format(
            *(1000 * f for f in figures)
        )
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--people", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=2)
    main(**vars(parser.parse_args()))
