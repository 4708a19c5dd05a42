"""Plays a batch of rounds, and works out how each choice went against what was expected."""

from dataclasses import dataclass, field

import numpy as np
import torch

from game.ai.batch import CARDS, Array, Batch, flags
from game.ai.features import Observation, Sight
from game.ai.network import Weights, card_scores, undecided
from tools.train.model import POINTS_PER_UNIT, Parameters, evaluate, secrets

_LAMBDA = 0.8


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
    return table.index_put(place, scores).log_softmax(1)


@torch.no_grad()
def play(
    batch: Batch, learner: Parameters, elder: Weights | None, rng: np.random.Generator
) -> list[Step]:
    """With an elder, it takes a random share of the seats in each round."""
    elders = rng.random(batch.points.shape) < rng.random((batch.size, 1)) * bool(elder)
    steps = []
    while batch.live.any():
        legal, seat = batch.legal(), batch.seat
        cards, choosing = flags(legal).argmax(1), undecided(batch, legal)
        elder_moves = elders[batch.rows, seat]
        if elder and len(rows := np.flatnonzero(choosing & elder_moves)):
            cards[rows] = card_scores(elder, Sight(batch, rows).observe(legal[rows])).argmax(1)
        if len(rows := np.flatnonzero(choosing & ~elder_moves)):
            sight = Sight(batch, rows)
            seen, hidden = sight.observe(legal[rows]), secrets(sight)
            scores, value = evaluate(learner, seen, hidden)
            chances = log_chances(scores, seen).numpy()
            noisy = np.full_like(chances, -np.inf)
            noisy[seen.decision, seen.card] = scores.numpy() + rng.gumbel(size=len(scores))
            chosen = cards[rows] = noisy.argmax(1)
            place, chance = (rows, seat[rows]), chances[np.arange(len(rows)), chosen]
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
