"""What one phone is shown. It is read off the table, so it is never ahead of the TV."""

from collections.abc import Iterable

from game.fields import Json
from game.look.cards import in_hand_order
from game.rules import Card, Phase
from game.rules.cards import points_in
from game.scenes.sitting import Sitting
from game.table.names import follow_text, pass_text, turn_text


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def turn_name(sitting: Sitting) -> str:
    """Names the decision in hand, apart from those of any other game."""
    return "{}-{}-{}".format(sitting.id, *sitting.match.turn)


def may_move(sitting: Sitting, seat: int) -> bool:
    """Everyone discards at once; a card is played only when the table has caught up."""
    match = sitting.match
    caught_up = match.game.phase is Phase.DISCARD or not sitting.director.busy
    return seat in match.to_move and caught_up


def table_state(sitting: Sitting, seat: int) -> Json:
    table, trick = sitting.table, sitting.table.middle.trick
    plate, hand = table.plates[seat], in_hand_order(table.hands[seat], table.hand_order)
    return {
        "screen": "table",
        "name": plate.seat.name,
        "character": plate.seat.character,
        "points": plate.points,
        "total": plate.total,
        "round": table.title,
        "papayoo": table.papayoo and str(table.papayoo),
        "stake": points_in(trick.cards, table.papayoo),
        "trick": [
            {"name": table.plates[by].seat.name, "card": str(card), "takes": by == trick.taker}
            for by, card in trick.plays
        ],
        "hand": names(hand),
        "received": names([card for card in hand if card in table.received[seat]]),
    }


def turn_state(sitting: Sitting, seat: int) -> Json:
    view = sitting.match.view(seat)
    if view.phase is Phase.DISCARD:
        receiver = sitting.match.seats[view.receiver]
        status, count = pass_text(view.pass_count, receiver.name), view.pass_count
    else:
        status, count = turn_text(view), 1
    led = view.trick.led_suit
    return {
        "status": status,
        "turn": turn_name(sitting),
        "count": count,
        "legal": names(view.playable),
        "why_not": follow_text(led) if led else "",
    }
