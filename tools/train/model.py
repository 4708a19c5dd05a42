"""The game's network as PyTorch parameters, with a critic that also sees the hidden hands."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from game.ai.batch import BIT_OF, PAYOO, SUIT_OF, Array, dealt
from game.ai.features import Observation, Sight, columns, count, lowest
from game.ai.network import Backend, Output, Weights, forward

POINTS_PER_UNIT = 50

Parameters = dict[str, Tensor]

_TORCH = Backend(torch.relu, lambda values, rows: values.index_select(0, rows))
_SUIT, _WHOLE, _CARD, _JUDGE, _CRITIC_SUIT, _CRITIC = 56, 112, 48, 32, 16, 48


def secrets(sight: Sight) -> Array:
    """For each suit, what the other hands really hold. Only the critic is ever given this."""
    batch = sight.batch
    others = sight.from_mover(batch.hands)[:, 1:]
    if batch.passing:
        # Seats choose in turn here, so put back what they chose, or it would vary with the seat.
        others = others | sight.from_mover(batch.passed)[:, 1:]
    lengths, lows, behind = count(others), lowest(others), sight.behind
    papayoo = batch.papayoo[sight.rows]
    holds = (others[np.arange(len(papayoo)), :, SUIT_OF[papayoo]] & BIT_OF[papayoo][:, None]) != 0
    holder_length = (lengths * holds[:, :, None]).sum(1)
    mine = sight.hand[:, None]
    return columns(
        sight.hand.shape,
        *((lengths == length).sum(1) / 2 for length in range(3)),
        (lengths[:, :behind] == 0).sum(1) / 2,
        (lows > lowest(mine)).any(1) & (sight.hand != 0),
        (lows > mine).any(1) & (sight.hand != 0),
        (lows[:, :behind] > sight.top_bit[:, None]).any(1) & sight.led,
        (lows[:, :behind] > mine).any(1) & sight.led,
        holder_length / 3,
        (holder_length == 0) & holds.any(1, keepdims=True),
        (holder_length == 0) & holds[:, :behind].any(1, keepdims=True),
        SUIT_OF[papayoo][:, None] == np.arange(PAYOO + 1),
    )


def new_parameters() -> Parameters:
    batch = dealt(1, 4, 1, np.random.default_rng(0))
    sight = Sight(batch, batch.rows)
    seen = sight.observe(batch.legal())
    layers = {  # inputs, outputs and gain
        "suit": (seen.suits.shape[-1], _SUIT, 1.6),
        "plain": (_SUIT, _WHOLE, 0.3),
        "payoo": (_SUIT, _WHOLE, 0.6),
        "led": (_SUIT, _WHOLE, 0.6),
        "table": (seen.table.shape[-1], _WHOLE, 1.0),
        "deep": (_WHOLE, _WHOLE, 0.7),
        "card": (seen.options.shape[-1], _CARD, 1.4),
        "card_suit": (_SUIT, _CARD, 0.7),
        "card_whole": (_WHOLE, _CARD, 0.5),
        "judge": (_CARD, _JUDGE, 1.4),
        "score": (_JUDGE, 1, 0.3),
        "critic_secret": (secrets(sight).shape[-1], _CRITIC_SUIT, 1.0),
        "critic_suit": (_SUIT, _CRITIC_SUIT, 1.0),
        "critic_plain": (_CRITIC_SUIT, _CRITIC, 0.3),
        "critic_payoo": (_CRITIC_SUIT, _CRITIC, 0.6),
        "critic_whole": (_WHOLE, _CRITIC, 0.7),
        "critic_value": (_CRITIC, 1, 0.3),
    }
    parameters = {name: torch.randn(i, o) * gain / i**0.5 for name, (i, o, gain) in layers.items()}
    for name in ("suit", "table", "deep", "card", "judge", "critic_suit", "critic_whole"):
        parameters[f"{name}_bias"] = torch.zeros(layers[name][1])
    return {name: values.share_memory_().requires_grad_() for name, values in parameters.items()}


def evaluate(w: Parameters, seen: Observation, hidden: Array) -> tuple[Tensor, Tensor]:
    """Each option's score, and the points that each mover can still expect to take."""
    tensors: Any = map(torch.from_numpy, seen)
    output: Output = forward(w, Observation(*tensors), _TORCH)
    suits = torch.relu(
        output.suits @ w["critic_suit"]
        + torch.from_numpy(hidden) @ w["critic_secret"]
        + w["critic_suit_bias"]
    )
    whole = torch.relu(
        suits[:, :PAYOO].sum(1) @ w["critic_plain"]
        + suits[:, PAYOO] @ w["critic_payoo"]
        + output.whole @ w["critic_whole"]
        + w["critic_whole_bias"]
    )
    return output.scores, (whole @ w["critic_value"])[:, 0]


def policy_of(parameters: Parameters) -> Weights:
    """A copy of what the game needs."""
    named = parameters.items()
    return {name: w.detach().numpy().copy() for name, w in named if not name.startswith("critic")}


def export(parameters: Parameters, path: Path) -> None:
    halves: Any = {name: w.astype(np.float16) for name, w in policy_of(parameters).items()}
    np.savez_compressed(path, **halves)
