"""Finds costly choices by playing them out on many deals guessed from the chooser's view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.ai import neural
from game.ai.batch import NUMBERS, Array
from game.ai.imagine import _restored, guessed_hands
from game.ai.network import best_cards, weights_for
from game.rules import Phase, View
from game.rules.cards import Cards

LEAST_SAVING = 2.0
LEAST_STANDARD_ERRORS = 3.0

_CANDIDATES = 4
_GUESSES_TO_SIFT, _GUESSES_TO_CONFIRM = 80, 400


@dataclass(frozen=True, slots=True)
class Verdict:
    better: Cards
    saving: float


def judge(view: View, chosen: Cards) -> Verdict | None:
    """A better choice, if there is one that is better by more than the noise."""
    rng = np.random.default_rng(0)
    weights = weights_for("expert", view)
    if view.phase is Phase.DISCARD:
        rival = neural.choose(weights, view)
    else:
        likely = neural.ranked(weights, view, view.playable)[:_CANDIDATES]
        choices = list(dict.fromkeys([chosen, *((card,) for card in likely)]))
        rival = choices[play_out(view, choices, _GUESSES_TO_SIFT, rng).mean(1).argmin()]
    if set(rival) == set(chosen):
        return None
    # Fresh guesses, because those that picked the rival are bound to flatter it.
    mine, theirs = play_out(view, [chosen, rival], _GUESSES_TO_CONFIRM, rng)
    savings = mine - theirs
    noise = savings.std(ddof=1) / len(savings) ** 0.5
    if savings.mean() < max(LEAST_SAVING, LEAST_STANDARD_ERRORS * noise):
        return None
    return Verdict(rival, float(savings.mean()))


def play_out(view: View, choices: Sequence[Cards], guesses: int, rng: np.random.Generator) -> Array:
    """The round's points of the seat, or of its side, by choice and guess. Experts play on."""
    batch, weights = (
        _restored(view, np.tile(guessed_hands(view, guesses, rng), (len(choices), 1, 1)), rng),
        weights_for("expert", view),
    )
    batch.papayoo = np.tile(batch.papayoo[:guesses], len(choices))
    numbers = np.array([[NUMBERS[card] for card in cards] for cards in choices])
    forced: Iterator[Array] = iter(np.repeat(numbers, guesses, axis=0).T)
    while batch.live.any():
        cards = next(forced, None) if batch.seat[0] == view.seat else None
        batch.move(best_cards(weights, batch) if cards is None else cards)
    return batch.side_points[:, view.seat].reshape(len(choices), guesses)
