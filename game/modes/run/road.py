"""A run's road: nine stops in three places, each with one table or a fork of two.

Every figure here is balanced with `python -m tools.bench.runs`.
"""

import random
from functools import lru_cache
from typing import NamedTuple

from game.match.players import LADDER
from game.modes.run.code import RunCode
from game.rules import Twist
from game.rules.modifier import Modifier
from game.rules.run.catalogue import BOSS_RULES, RUN_MODIFIERS

PLACES = "beach", "harbour", "volcano"  # the keys of their table themes
STOPS_IN_A_PLACE = 3
STOPS = len(PLACES) * STOPS_IN_A_PLACE
MOST_BONUSES = 3

_DEAR_TWISTS = Twist.TWO_PAPAYOOS, Twist.SOUR_HEARTS, Twist.DEAR_LAST_TRICK
_BOSS_RULES = *BOSS_RULES, *map(str, _DEAR_TWISTS)


class Difficulty(NamedTuple):
    health: int
    targets: float  # times the first difficulty's
    rungs: int  # by which the rivals are stronger


_DIFFICULTIES = (
    Difficulty(300, 1.0, 0),
    Difficulty(280, 1.15, 0),
    Difficulty(260, 1.3, 1),
    Difficulty(230, 1.5, 1),
    Difficulty(175, 1.85, 2),
)
_TARGETS = 110, 150, 190, 240, 290, 310, 350, 380, 420  # by stop, at a table of six
_BY_SIZE = {4: 1.3, 5: 1.25, 6: 1.0, 7: 0.7}
_SAFE, _RICH = 0.9, 1.1  # times the target
_SMALL_PRIZE, _LARGE_PRIZE, _BOSS_PRIZE, _BONUS = 10, 100, 40, 10  # of health
_SHORTFALL_CAPS = 90, 130, 170
# By the number of hands: how many times over a team has its health, and its targets.
_TEAM_HEALTH = {1: 1.0, 2: 2.6, 3: 2.5, 4: 2.5}
_TEAM_TARGETS = {2: 1.4, 3: 1.7, 4: 1.9}


class RoadTable(NamedTuple):
    rivals: tuple[str, ...]  # by their fruits; the first is the one that the road shows
    target: int
    rule: str | None = None  # a modifier's id
    heals: int = 0  # the prize is this much health,
    rare: bool = False  # and perhaps a choice of rare charms
    penalty: int = 0  # at a boss's, the most health that a shortfall costs
    bonus: int = 0  # the health for each further time that the target is reached

    @property
    def modifier(self) -> type[Modifier] | None:
        return RUN_MODIFIERS[self.rule] if self.rule else None

    def prize(self, score: int) -> int:
        """The health that a score wins."""
        times = min(score // self.target, 1 + MOST_BONUSES)
        return self.heals + self.bonus * (times - 1) if times else 0

    def next_bonus(self, score: int) -> int | None:
        """The score at which the prize next grows."""
        goal = self.target * (score // self.target + 1)
        return goal if self.prize(goal) > self.prize(score) else None


Road = tuple[tuple[RoadTable, ...], ...]


def starting_health(difficulty: int, hands: int) -> int:
    return _scaled(_DIFFICULTIES[difficulty - 1].health, hands)


def place_of(stop: int) -> str:
    return PLACES[min(stop, STOPS - 1) // STOPS_IN_A_PLACE]


@lru_cache(maxsize=8)
def road_of(code: RunCode, hands: int) -> Road:
    rules = code.luck("bosses").sample(_BOSS_RULES, len(PLACES))
    return tuple(_stop(code, hands, stop, rules) for stop in range(STOPS))


def _stop(code: RunCode, hands: int, stop: int, boss_rules: list[str]) -> tuple[RoadTable, ...]:
    rng, difficulty = code.luck("stop", stop), _DIFFICULTIES[code.difficulty - 1]
    place, step = divmod(stop, STOPS_IN_A_PLACE)
    rung = 2 + 2 * place + difficulty.rungs

    def table(sizes: tuple[int, ...], strength: int, share: float) -> RoadTable:
        size = rng.choice(sizes)
        by_table = _BY_SIZE[size] if hands == 1 else _TEAM_TARGETS[hands]
        target = _TARGETS[stop] * share * by_table * difficulty.targets
        rivals = _rivals(rng, size - 1 if hands == 1 else hands, strength)
        bonus = _scaled(_BONUS, hands) * (stop < STOPS - 1)
        return RoadTable(rivals, _rounded(target), bonus=bonus)

    if step == STOPS_IN_A_PLACE - 1:
        boss = table((4 if place else 5,), rung + 2, 1)._replace(rule=boss_rules[place])
        heals = _scaled(_BOSS_PRIZE, hands) * (stop < STOPS - 1)
        return (boss._replace(heals=heals, penalty=_scaled(_SHORTFALL_CAPS[place], hands)),)
    safe = table((5, 6) if stop else (7,), rung, _SAFE)._replace(heals=_scaled(_SMALL_PRIZE, hands))
    if not stop:
        return (safe,)
    rich = table((4,), rung + 1, _RICH)._replace(rule=str(rng.choice(_DEAR_TWISTS)))
    rare = stop < STOPS - 2 and rng.random() < 0.7
    return safe, rich._replace(rare=rare, heals=_scaled(_LARGE_PRIZE // (1 + rare), hands))


def _rivals(rng: random.Random, count: int, rung: int) -> tuple[str, ...]:
    """That many different fruits, from those nearest to a rung of the ladder."""
    near = sorted(range(len(LADDER)), key=lambda each: abs(each - rung) + 2 * rng.random())
    return tuple(LADDER[each] for each in rng.sample(near[:count], count))


def _scaled(health: int, hands: int) -> int:
    return 5 * round(health * _TEAM_HEALTH[hands] / 5)


def _rounded(target: float) -> int:
    return 10 * round(target / 10)
