"""What players read for the rules' terms."""

from game.rules import Card, Limit, Reason, Suit, View
from game.words import _, ngettext


def suit_name(suit: Suit) -> str:
    return {
        Suit.SPADES: _("spades"),
        Suit.HEARTS: _("hearts"),
        Suit.DIAMONDS: _("diamonds"),
        Suit.CLUBS: _("clubs"),
        Suit.PAYOO: _("Payoos"),
    }[suit]


def card_name(card: Card) -> str:
    if card.suit is Suit.PAYOO:
        return _("Payoo {rank}").format(rank=card.rank)
    return _("{rank} of {suit}").format(rank=card.rank, suit=suit_name(card.suit))


def points_text(points: int) -> str:
    return ngettext("{n} point", "{n} points", points).format(n=points)


def limit_text(limit: Limit) -> str:
    if limit.rounds:
        return ngettext("{n} round", "{n} rounds", limit.rounds).format(n=limit.rounds)
    return points_text(limit.points) if limit.points else _("No limit")


def round_text(number: int, limit: Limit) -> str:
    if limit.rounds:
        return _("Round {n} of {all}").format(n=number, all=limit.rounds)
    if limit.points:
        return _("Round {n} · to {points}").format(n=number, points=limit.points)
    return _("Round {n}").format(n=number)


def level_name(level: str) -> str:
    names = {
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
        "expert": _("Expert bot"),
    }
    return names[level]


def taking_text(name: str, points: int) -> str:
    if points:
        return _("{name} takes {points}").format(name=name, points=points_text(points))
    return _("{name} takes the trick: no points").format(name=name)


def pass_text(count: int, receiver: str) -> str:
    return _("Pick {n} cards to pass to {name}").format(n=count, name=receiver)


def turn_text(view: View) -> str:
    led = view.trick.led_suit
    if not led:
        return _("Your turn: lead any card")
    if view.playable[0].suit is led:
        return _("Your turn: follow with {suit}").format(suit=suit_name(led))
    return _("Your turn: no {suit}, so play anything").format(suit=suit_name(led))


def follow_text(led: Suit) -> str:
    return _("You still hold {suit}, so you must play one").format(suit=suit_name(led))


def refusal_text(reason: Reason) -> str:
    return {
        Reason.NOT_IN_HAND: _("That card is not in your hand."),
        Reason.WRONG_COUNT: _("That is not the right number of cards."),
        Reason.MUST_FOLLOW: _("You must follow the led suit."),
        Reason.STALE: _("The game has moved on."),
    }.get(reason, _("It is not your turn."))
