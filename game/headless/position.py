"""A position of the bot protocol (docs/formats.md), read into a view or written from one."""

from typing import Literal

from msgspec import Struct

from game.headless.possible import check_possible
from game.match.record import card_names, parse_cards
from game.rules import Card, Phase, Trick, View
from game.rules.cards import check_table_size, pass_count
from game.schema import Json, checked


class _Position(Struct):
    players: int
    seat: int
    dealer: int
    phase: Literal["discard", "play"]
    hand: list[str]
    pass_count: int
    pass_offset: int
    passed: list[str]
    received: list[str]
    plays: list[tuple[int, str]]
    papayoo: str | None = None


def read_position(data: object) -> View:
    """The view that parsed JSON describes. One that no game could reach is a ValueError."""
    position = checked(data, _Position, "a position")
    players = position.players
    check_table_size(players)
    for key in ("dealer", "seat", "pass_offset"):
        if getattr(position, key) not in range(players):
            raise ValueError(f"{key} must be from 0 to {players - 1}")
    *tricks, trick = _read_tricks(position.plays, Trick(players, position.dealer))
    view = View(
        seat=position.seat,
        dealer=position.dealer,
        phase=Phase(position.phase),
        hand=tuple(sorted(parse_cards(position.hand))),
        pass_offset=position.pass_offset,
        passed=tuple(sorted(parse_cards(position.passed))),
        received=tuple(sorted(parse_cards(position.received))),
        papayoo=None if position.papayoo is None else Card.parse(position.papayoo),
        tricks=tuple(tricks),
        trick=trick,
    )
    # In a round with no pass, both 0 and the table's usual count are fair things to send.
    if position.pass_count not in (view.pass_count, pass_count(players)):
        raise ValueError(f"pass_count must be {view.pass_count}")
    check_possible(view)
    return view


def write_position(view: View) -> Json:
    return {
        "players": view.players,
        "seat": view.seat,
        "dealer": view.dealer,
        "phase": view.phase.value,
        "hand": card_names(view.hand),
        "pass_count": view.pass_count,
        "pass_offset": view.pass_offset,
        "passed": card_names(view.passed),
        "received": card_names(view.received),
        "papayoo": str(view.papayoo) if view.papayoo else None,
        "plays": [[seat, str(card)] for seat, card in view.plays],
    }


def _read_tricks(plays: list[tuple[int, str]], trick: Trick) -> list[Trick]:
    """The finished tricks, then the one in progress."""
    finished = []
    for number, (seat, card) in enumerate(plays, 1):
        if seat != trick.next_seat:
            raise ValueError(f"play {number} is out of turn: seat {trick.next_seat} was next")
        trick = trick.with_card(Card.parse(card))
        if trick.complete:
            finished.append(trick)
            trick = Trick(trick.players, trick.taker)
    return [*finished, trick]
