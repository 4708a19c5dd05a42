"""Who is on a seat's side, and which side a trick may go to."""

from game.ai.knowledge import Knowledge
from game.rules import Trick, View


def is_partner(view: View, seat: int) -> bool:
    teams = view.rules.teams
    return teams is not None and seat != view.seat and teams[seat] == teams[view.seat]


def possible_takers(view: View, trick: Trick) -> set[int]:
    """The seat on top of a trick that this seat has played to, and those that could beat it."""
    known, top = Knowledge.of(view), trick.top_card
    assert top is not None
    behind = {
        (trick.leader + step) % view.players for step in range(len(trick.cards), view.players)
    }
    higher = (card for card in known.out[top.suit] if card > top)
    return {trick.taker} | behind & {seat for c in higher for seat in known.possible_holders(c)}
