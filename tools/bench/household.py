"""The worst frames with a very full data folder: python -m tools.bench.household

It holds 60 people, 5,000 games with the coach's reports, and three years of daily deals each.
"""

import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path

from game.ai import make_bot
from game.app import App
from game.common.devices import DESK
from game.match.coach_log import Choice, CoachLog, RoundReport
from game.match.players import CHARACTERS, Player, fruit
from game.match.record import write_record
from game.modes.daily.history import DailyResult, begun_marks, today
from game.people.profiles import Profile, Register
from game.people.progress import Achieved, Marks
from game.rules import Game, Limit
from game.scenes import routes
from game.storage.files.json_file import encoded
from game.storage.formats.people import write_people
from game.storage.formats.progress import write_progress
from tools.bench.deals import play_deal
from tools.bench.frames import STEP
from tools.bench.stage import headless_app, timed_frame

PEOPLE, GAMES, DAYS = 60, 5000, 3 * 365

_LEAST_FRAMES = 60


def fill(folder: Path) -> None:
    rng = random.Random(1)
    people = [
        replace(fruit(CHARACTERS[n % len(CHARACTERS)], name=f"Person {n}"), person=f"id{n}")
        for n in range(PEOPLE)
    ]
    days = [today() - timedelta(ago) for ago in range(1, DAYS + 1)]
    earned = {f"id{n}": _marks(days, rng) for n in range(PEOPLE)}
    register = Register(tuple(map(Profile, people)), history_read=True)
    (folder / "people.json").write_bytes(encoded(write_people(register), 2))
    (folder / "progress.json").write_bytes(encoded(write_progress(Achieved(earned, {})), 2))
    for name in ("daily", "games"):
        (folder / name).mkdir()
    for person in earned:  # a try that has its result is never opened
        for day in days:
            (folder / "daily" / f"{day}.{sha256(person.encode()).hexdigest()[:12]}.json").touch()
    _file_games(folder / "games", people, rng)


def _marks(days: list[date], rng: random.Random) -> Marks:
    marks: dict[str, int] = {}
    for day in days:
        own, expert = (tuple(rng.sample(range(120), 3)) for _ in range(2))
        marks |= {**begun_marks(day), **DailyResult(own, expert).marks(day)}
    return {key: value for key, value in marks.items() if value}


def _file_games(folder: Path, people: list[Player], rng: random.Random) -> None:
    """Two people and two bots. The first person is in every game."""
    rounds = tuple(play_deal(deal, [make_bot("normal", 1)] * 4) for deal in range(4))
    game = Game(players=4, limit=Limit(rounds=4), rounds=rounds)
    reports = {}
    for number, round_ in enumerate(rounds, 1):
        for seat in (0, 1):
            cards = (card for by, card in round_.plays if by == seat)
            choices = (Choice(n, (card,), (card,), 0.5, False) for n, card in enumerate(cards, 1))
            reports[number, seat] = RoundReport(round_.points[seat], 60, tuple(choices))
    coach_log = {"coach": CoachLog(reports=reports).write()}
    for number in range(GAMES):
        seats = people[0], rng.choice(people[1:]), fruit("fig", "normal"), fruit("melon", "hard")
        when = datetime.now() - timedelta(hours=5 * number)
        (folder / f"{when:%Y%m%d-%H%M%S}-a.json").write_bytes(
            encoded(write_record(game, seats) | coach_log)
        )


def _measure(
    app: App, name: str, cause: Callable[[], object], done: Callable[[], bool] = lambda: True
) -> None:
    start = time.perf_counter()
    cause()
    costs = [time.perf_counter() - start + timed_frame(app, STEP)]
    ready = None
    while not ready or len(costs) < _LEAST_FRAMES:
        ready = ready or (time.perf_counter() - start if done() else None)
        time.sleep(max(0, STEP - costs[-1]))
        costs.append(timed_frame(app, STEP))
    print(f"{name:24} worst frame {1000 * max(costs):4.0f} ms, ready after {ready:4.1f} s")


def _tour(app: App) -> None:
    context, manager = app.context, app.manager
    first, second, *_, last = context.people.players

    def visit(name: str, route: routes.Route) -> None:
        _measure(app, name, lambda: manager.go(route), lambda: _is_ready(app))

    for stage in range(2):
        mark = first, f"tour/stage-{stage}", 3
        _measure(
            app, "a star", partial(context.progress.note, *mark), lambda: not context.store.busy
        )
    context.party.bring(last, DESK)
    visit("shelf", routes.Shelf())
    visit("rewards", routes.Rewards(first))
    visit("daily deal", routes.Daily(first))
    visit("tour", routes.Tour())
    visit("who is here", routes.WhoIsHere())
    visit("menu", routes.Menu())
    for name in ("statistics", "statistics again"):
        visit(name, routes.StatisticsPage())
        manager.go(routes.Back())
    stats = context.store.stats
    for player in (first, next(each for each in stats.records if not each.human)):
        visit("a page", routes.Person(player, stats))
        visit("its games", routes.PastGames(stats, player))
        manager.go(routes.Back())
        if player.human:
            _measure(
                app, "a merge", lambda: context.people.merge(first, second), lambda: _is_ready(app)
            )
        manager.go(routes.Back())
    visit("learn", routes.Learn(first))


def _is_ready(app: App) -> bool:
    scene = app.manager.scene
    return scene.still or scene.name not in ("statistics", "person")  # which add games up


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name))
        print(f"progress.json: {(folder / 'progress.json').stat().st_size / 1e6:.1f} MB")
        start = time.perf_counter()
        with headless_app(folder=folder) as app:
            print(f"from the start to the menu: {time.perf_counter() - start:.1f} s")
            _tour(app)


if __name__ == "__main__":
    main()
