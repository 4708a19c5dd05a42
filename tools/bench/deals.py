"""Numbered deals, played by bots with no host."""

import random
from collections.abc import Sequence

from game.ai import Bot
from game.rules import Discard, Phase, Play, Roll, Round, Ruleset
from game.rules.cards import PLAIN_SUITS, shuffled_hands
from game.rules.ruleset import STANDARD


def play_deal(deal: int, bots: Sequence[Bot], rules: Ruleset = STANDARD) -> Round:
    rng = random.Random(deal)
    round_ = Round.start(shuffled_hands(len(bots), rng), deal % len(bots), 1, rules)
    while round_.phase is not Phase.OVER:
        if round_.phase is Phase.ROLL:
            round_, _ = round_.apply(Roll(rng.choice(PLAIN_SUITS)))
        view = round_.view(round_.to_move[0])
        if view.phase is Phase.DISCARD:
            round_, _ = round_.apply(Discard(view.seat, bots[view.seat].choose(view)))
        else:
            cards = view.playable if len(view.playable) == 1 else bots[view.seat].choose(view)
            round_, _ = round_.apply(Play(view.seat, *cards))
    return round_
