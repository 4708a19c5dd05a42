"""The eight rivals, weakest first. `python -m tools.bench.rivals` measures them."""

from typing import NamedTuple

from game.ai.rivals import mistakes, tastes
from game.ai.rivals.style import Habit, Style


class Rival(NamedTuple):
    level: str  # the nearest in strength
    style: Style


def _rival(level: str, base: str, *habits: Habit) -> Rival:
    return Rival(level, Style(base, habits))


RIVALS = {
    "banana": _rival(
        "easy",
        "normal",
        Habit(tastes.leads_high),
        Habit(mistakes.fears_payoos, often=0.3),
        Habit(mistakes.ducks_too_low, often=0.3),
    ),
    "melon": _rival(
        "easy",
        "normal",
        Habit(tastes.leads_payoos),
        Habit(mistakes.forgets_voids),
        Habit(mistakes.ducks_too_low, often=0.3),
    ),
    "lychee": _rival(
        "normal",
        "normal",
        Habit(tastes.bears_a_grudge),
        Habit(mistakes.forgets_voids, often=0.5),
        Habit(mistakes.fears_payoos, often=0.3),
    ),
    "mango": _rival(
        "normal",
        "normal",
        Habit(tastes.saves_for_the_finale),
        Habit(mistakes.ducks_too_low, often=0.2),
    ),
    "kiwi": _rival("normal", "normal", Habit(tastes.repeats_the_suit)),
    "coco": _rival("normal", "hard", Habit(tastes.hunts_voids)),
    "fig": _rival("hard", "hard", Habit(tastes.keeps_sevens), Habit(tastes.hoards_the_papayoo)),
    "pineapple": _rival("expert", "expert", Habit(tastes.flushes_out_the_papayoo)),
}
