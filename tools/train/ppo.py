"""One update by proximal policy optimisation."""

import numpy as np
import torch

from game.ai.batch import SUITS
from game.ai.features import Observation
from tools.train.model import Parameters, evaluate
from tools.train.selfplay import Step, log_chances

_CLIP = 0.25
_CRITIC_WEIGHT = 0.7


def update(
    parameters: Parameters, optimiser: torch.optim.Optimizer, steps: list[Step], curiosity: float
) -> None:
    def joined(name: str) -> torch.Tensor:
        return torch.from_numpy(np.concatenate([getattr(step, name) for step in steps]))

    seen, surprise = _joined([step.seen for step in steps]), joined("surprise")
    scores, value = evaluate(parameters, seen, joined("hidden").numpy())
    chances = log_chances(scores, seen)
    ratio = (chances.gather(1, joined("card")[:, None])[:, 0] - joined("log_chance")).exp()
    cost = (surprise - surprise.mean()) / surprise.std()
    policy_loss = torch.maximum(ratio * cost, ratio.clamp(1 - _CLIP, 1 + _CLIP) * cost).mean()
    critic_loss = (value - joined("value") - surprise).square().mean()
    offered = chances[torch.from_numpy(seen.decision), torch.from_numpy(seen.card)]
    entropy = -(offered.exp() * offered).sum() / len(value)
    optimiser.zero_grad()
    torch.autograd.backward(policy_loss + _CRITIC_WEIGHT * critic_loss - curiosity * entropy)
    torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0)
    optimiser.step()


def _joined(parts: list[Observation]) -> Observation:
    starts = np.cumsum([0, *(len(part.table) for part in parts[:-1])])
    shifted = [
        part._replace(decision=part.decision + start, suit_row=part.suit_row + start * SUITS)
        for part, start in zip(parts, starts, strict=True)
    ]
    return Observation(*map(np.concatenate, zip(*shifted, strict=True)))
