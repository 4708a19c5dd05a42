"""Reading a position of the bot protocol into a view."""

from collections.abc import Mapping
from typing import Any

from game.fields import expect, required
from game.headless.possible import check_possible
from game.rules import Card, Phase, Trick, View
from game.rules.cards import Cards, check_table_size, pass_count

Json = Mapping[str, Any]


def read_position(position: object) -> View:
    """The view that parsed JSON describes. One that no game could reach is a ValueError."""
    data = expect(position, dict, "a position")
    players = required(data, "players", int)
    check_table_size(players)
    dealer = _below(data, "dealer", players)
    *tricks, trick = _read_tricks(required(data, "plays", list), Trick(players, dealer))
    view = View(
        seat=_below(data, "seat", players),
        dealer=dealer,
        phase=_read_phase(data),
        hand=_read_cards(data, "hand"),
        pass_offset=_below(data, "pass_offset", players),
        passed=_read_cards(data, "passed"),
        received=_read_cards(data, "received"),
        papayoo=None if data.get("papayoo") is None else Card.parse(data["papayoo"]),
        tricks=tuple(tricks),
        trick=trick,
    )
    # In a round with no pass, both 0 and the table's usual count are fair things to send.
    if required(data, "pass_count", int) not in (view.pass_count, pass_count(players)):
        raise ValueError(f"pass_count must be {view.pass_count}")
    check_possible(view)
    return view


def _below(data: Json, key: str, players: int) -> int:
    value = required(data, key, int)
    if value not in range(players):
        raise ValueError(f"{key} must be from 0 to {players - 1}")
    return value


def _read_phase(data: Json) -> Phase:
    phase = required(data, "phase", str)
    if phase not in (Phase.DISCARD, Phase.PLAY):
        raise ValueError("phase must be discard or play")
    return Phase(phase)


def _read_cards(data: Json, key: str) -> Cards:
    return tuple(sorted(map(Card.parse, required(data, key, list))))


def _read_tricks(plays: list[object], trick: Trick) -> list[Trick]:
    """The finished tricks, then the one in progress."""
    finished = []
    for number, play in enumerate(plays, 1):
        if not isinstance(play, list) or len(play) != 2:
            raise ValueError(f"play {number} must be a seat and a card")
        if expect(play[0], int, f"the seat of play {number}") != trick.next_seat:
            raise ValueError(f"play {number} is out of turn: seat {trick.next_seat} was next")
        trick = trick.with_card(Card.parse(play[1]))
        if trick.complete:
            finished.append(trick)
            trick = Trick(trick.players, trick.taker)
    return [*finished, trick]
