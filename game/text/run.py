"""What the island run says, on the TV and on the phones."""

from collections.abc import Sequence
from itertools import groupby

from game.modes.run.road import STOPS, RoadTable
from game.modes.run.run import Run, TableResult
from game.rules.run.tally import Tally
from game.session.viewers.state import TableState
from game.text.language import Language
from game.text.terms import card_name

TIMES = "\N{MULTIPLICATION SIGN}"


def stop_text(say: Language, stop: int) -> str:
    return say("Table {n} of {all}", n=stop + 1, all=STOPS)


def health_text(say: Language, health: int) -> str:
    return say("{n} health", n=max(0, health))


def difficulty_name(say: Language, difficulty: int) -> str:
    names = say("Breeze"), say("Swell"), say("Squall"), say("Storm"), say("Hurricane")
    return f"{difficulty} · {names[difficulty - 1]}"


def target_text(say: Language, table: RoadTable, score: int) -> str:
    """What follows a table's score so far."""
    if score >= table.target and (goal := table.next_bonus(score)):
        return say("Won! At {goal}: +{n} health", goal=goal, n=table.bonus)
    if score >= table.target:
        return say("Target reached!")
    if table.penalty:
        return say("of {n} to beat the boss", n=table.target)
    return say("of {n} for the prize", n=table.target)


def prize_text(say: Language, table: RoadTable) -> str:
    if table.rare:
        return say("Prize: a rare charm and {n} health", n=table.heals)
    return say("Prize: {n} health", n=table.heals) if table.heals else ""


def penalty_text(say: Language, table: RoadTable) -> str:
    return say("Fall short: lose up to {n} health", n=table.penalty) if table.penalty else ""


def result_text(say: Language, result: TableResult) -> str:
    if (shortfall := result.target - result.score) > 0 and result.health:
        return say("{short} short: the boss takes {n} health", short=shortfall, n=-result.health)
    if shortfall > 0:
        return say("{short} short: no prize", short=shortfall)
    if result.rare:
        text = say("{score} of {target}: you win a rare charm and {n} health!")
    else:
        text = say("{score} of {target}: you win {n} health!")
    return text.format(score=result.score, target=result.target, n=result.health)


def ending_text(say: Language, run: Run) -> str:
    return say("The island is yours!") if run.won else say("Out at table {n}", n=run.stop)


def tally_text(say: Language, tally: Tally, seat: int | None) -> str:
    score = say("Score {n} of {all}", n=tally.score, all=tally.terms.target)
    multiplier = (
        [f"{TIMES}{tally.multipliers[seat]}"]
        if seat is not None and seat in tally.multipliers
        else []
    )
    return " · ".join((health_text(say, tally.health), score, *multiplier))


def glimpse_texts(say: Language, state: TableState, names: Sequence[str]) -> list[str]:
    """For each rival, the cards that the viewer's charms show."""
    return [
        say("{name}: {line}", name=names[seat], line=", ".join(card_name(say, c) for _, c in seen))
        for seat, seen in groupby(state.glimpses, lambda each: each[0])
    ]
