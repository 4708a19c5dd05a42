"""Plays a batch of rounds, and works out how each choice went against what was expected."""

from dataclasses import dataclass, field

import numpy as np
import torch

from game.ai.batch import CARDS, Array, Batch, flags, spread
from game.ai.features import Observation, Sight
from game.ai.network import undecided
from tools.train.critic import POINTS_PER_UNIT, secrets
from tools.train.habits import Habits
from tools.train.model import Parameters, evaluate

_LAMBDA = 0.65


@dataclass
class Step:
    """The learner's decisions on one move of a batch."""

    place: tuple[Array, Array]  # round and seat
    seen: Observation
    hidden: Array
    card: Array
    log_chance: Array
    value: Array
    points: Array  # taken before the decision
    surprise: Array = field(init=False)  # points taken afterwards beyond those expected


def log_chances(scores: torch.Tensor, seen: Observation) -> torch.Tensor:
    table = torch.full((len(seen.table), len(CARDS)), -1e4)
    place = torch.from_numpy(seen.decision), torch.from_numpy(seen.card)
    return table.index_put_(place, scores).log_softmax(1)


@torch.no_grad()
def play(
    batch: Batch, learner: Parameters, sparring: Array, rng: np.random.Generator
) -> list[Step]:
    """`sparring` marks the seats of each round that play by habit. The learner has the rest."""
    habits, steps = Habits(batch, rng), []
    while batch.live.any():
        legal, seat = batch.legal(), batch.seat
        cards, choosing = flags(legal).argmax(1), undecided(batch, legal)
        by_habit = sparring[batch.rows, seat]
        if len(rows := np.flatnonzero(choosing & by_habit)):
            cards[rows] = habits.choose(rows, legal[rows])
        if len(rows := np.flatnonzero(choosing & ~by_habit)):
            sight = Sight(batch, rows)
            seen, hidden = sight.observe(legal[rows]), secrets(sight)
            scores, value = evaluate(learner, seen, hidden)
            noisy = spread(scores.numpy() + rng.gumbel(size=len(scores)), seen.decision, seen.card)
            chosen = cards[rows] = noisy.argmax(1)
            chance = log_chances(scores, seen).numpy()[np.arange(len(rows)), chosen]
            place = rows, seat[rows]
            steps.append(
                Step(place, seen, hidden, chosen, chance, value.numpy(), batch.points[place])
            )
        batch.move(cards)
    _add_surprises(steps, batch.points)
    return steps


def _add_surprises(steps: list[Step], final_points: Array) -> None:
    """Generalised advantage estimation, from each of a seat's decisions to its next."""
    outlook = (final_points / POINTS_PER_UNIT).astype(np.float32)
    for step in reversed(steps):
        expected = (step.points / POINTS_PER_UNIT + step.value).astype(np.float32)
        step.surprise = outlook[step.place] - expected
        outlook[step.place] = expected + _LAMBDA * step.surprise
