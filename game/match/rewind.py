"""A round as it stood earlier, for taking a move back."""

from dataclasses import replace

from game.rules import Discard, Game, Play, Roll, Round


def plays_of(round_: Round) -> list[Play]:
    return [Play(*play) for trick in (*round_.tricks, round_.trick) for play in trick.plays]


def before_card(game: Game, index: int) -> Game:
    """Before that card of the round was played, counting from 0."""
    round_ = _passed(game.round, skipping=None)
    if game.round.papayoo:
        round_, _ = round_.apply(Roll(game.round.papayoo.suit))
    for play in plays_of(game.round)[:index]:
        round_, _ = round_.apply(play)
    return replace(game, rounds=(*game.rounds[:-1], round_))


def before_pass(game: Game, seat: int) -> Game:
    """With everyone else's pass as it was."""
    return replace(game, rounds=(*game.rounds[:-1], _passed(game.round, skipping=seat)))


def _passed(played: Round, skipping: int | None) -> Round:
    round_ = Round.start(played.dealt, played.dealer, played.pass_offset, played.rules)
    for seat, cards in enumerate(played.passes):
        if cards and seat != skipping:
            round_, _ = round_.apply(Discard(seat, cards))
    return round_
