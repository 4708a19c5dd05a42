"""Plays an option out on many deals guessed from what its player could see. Experts play on."""

from array import array

import numpy as np

from game.ai import neural
from game.ai.batch import NUMBERS, Array, Batch
from game.ai.costs import without_free_papayoo
from game.ai.imagine import imagined
from game.ai.network import best_cards, weights_for
from game.ai.situation import Situation
from game.ai.weighing import Outlook, Weighing, option
from game.rules import Phase, View
from game.rules.cards import Cards

_TRICKS_TO_BE_STUCK = 2


def survey(situation: Situation) -> Weighing:
    """The options in the expert's order, with none played out yet."""
    view = without_free_papayoo(situation.view)
    if view.phase is Phase.ROLL:
        return Weighing(situation, ((),))
    weights = weights_for("expert", view)
    ranked = [option(neural.choose(weights, view))]
    if view.phase is Phase.PLAY:
        ranked += [(card,) for card in neural.ranked(weights, view, view.playable)]
    return Weighing(situation, tuple(dict.fromkeys(ranked)))


def play_out(situation: Situation, cards: Cards, guesses: int, seed: int = 0) -> Outlook:
    """Every option meets the same guesses, so that luck cancels when two are compared."""
    view = situation.view
    batch = imagined(view, guesses, np.random.default_rng(seed), situation.seen)
    weights, tally = weights_for("expert", view), _Tally(batch, view)
    chosen = (np.full(guesses, NUMBERS[card]) for card in cards)
    while batch.live.any():
        forced = next(chosen, None) if batch.seat[0] == view.seat else None
        tally.move(best_cards(weights, batch) if forced is None else forced)
    return tally.outlook()


class _Tally:
    """Makes a batch's moves, and notes what each trick does to one seat."""

    def __init__(self, batch: Batch, view: View) -> None:
        self._batch, self._seat = batch, view.seat
        self._papayoo_down = np.full(batch.size, view.papayoo in view.trick.cards)
        self._costs: list[Array] = []  # by trick
        self._took: list[Array] = []
        self._run = np.zeros(batch.size, int)
        self._caught, self._stuck = np.zeros((2, batch.size), bool)

    def move(self, cards: Array) -> None:
        batch = self._batch
        if batch.passing:
            batch.move(cards)
            return
        self._papayoo_down |= cards == batch.papayoo
        led, paid = batch.leader == self._seat, self._paid.copy()
        batch.move(cards)
        if not batch.position:
            self._close_trick(led, self._paid - paid)

    @property
    def _paid(self) -> Array:
        return self._batch.side_points[:, self._seat]

    def _close_trick(self, led: Array, cost: Array) -> None:
        took = self._batch.leader == self._seat
        self._costs.append(cost)
        self._took.append(took)
        self._caught |= self._papayoo_down & (cost > 0) & (self._batch.papayoo_points > 0)
        self._papayoo_down[:] = False
        self._run = (self._run + 1) * (led & took & (cost > 0))
        self._stuck |= self._run >= _TRICKS_TO_BE_STUCK

    def outlook(self) -> Outlook:
        nothing = [np.zeros(self._batch.size, int)]
        measures = (
            self._paid,
            self._batch.points[:, self._seat],
            (self._costs or nothing)[0],
            (self._took or nothing)[0],
            self._caught,
            self._stuck,
        )
        return Outlook(*(array("h", measure.tolist()) for measure in measures))
