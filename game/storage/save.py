"""A stored game: its record, with what is needed to take it up again."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from ipaddress import IPv4Address
from typing import Annotated

from msgspec import Meta, Raw, Struct, json

from game.devices import Phone
from game.match.record import read_record, write_record, write_round
from game.match.scenario import TableStyle
from game.rules import End, Game, Phase, Round
from game.schema import Json, by_known_keys, checked, tidied
from game.session.roster import Roster

Endpoint = tuple[str, int]
"""The address and the port at which phones find the game."""


def new_game_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


class _PhonesEntry(Struct):
    address: str
    port: Annotated[int, Meta(ge=1024, le=65535)]
    keys: list[str | None]  # by seat


@dataclass(frozen=True)
class Save:
    game: Game
    roster: Roster  # its only devices are phones
    id: str = field(default_factory=new_game_id)  # names its file among the finished games
    endpoint: Endpoint | None = None
    style: TableStyle | None = None  # the first release saved none

    def to_json(self, write: Callable[[Round], object] | None = None) -> Json:
        data = write_record(self.game, self.roster.players, write) | {"id": self.id}
        if self.endpoint and (phones := self.roster.phones):
            keys = [
                phones[seat].key if seat in phones else None for seat in range(self.game.players)
            ]
            data["phones"] = {"address": self.endpoint[0], "port": self.endpoint[1], "keys": keys}
        return data | ({"table": asdict(self.style)} if self.style else {})

    def as_finished(self) -> Json:
        """As far as its finished rounds, and without the phones or the style."""
        game = self.game if self.game.phase is Phase.OVER else self.game.apply(End())[0]
        return Save(game, self.roster, self.id).to_json()

    @staticmethod
    def from_json(data: Json) -> "Save":
        game, players = read_record(data)
        data, _ = by_known_keys(data, ("id", "phones", "table"))
        style = None
        with suppress(ValueError):  # hands are then secret, which gives nothing away
            style = tidied(data.get("table"), TableStyle)
        game_id = checked(data.get("id") or "", str, "id")
        if not game_id.replace("-", "").isalnum() or len(game_id) > 64:
            game_id = new_game_id()
        with suppress(ValueError):  # the game can do without: it then asks who sits where
            entry = tidied(data.get("phones"), _PhonesEntry)
            keys = zip(range(game.players), entry.keys, strict=True)
            roster = Roster.of(players, {seat: Phone(key) for seat, key in keys if key})
            return Save(game, roster, game_id, (str(IPv4Address(entry.address)), entry.port), style)
        return Save(game, Roster.of(players), game_id, style=style)


class SaveEncoder:
    """Turns one save after another into bytes, encoding only the rounds that have changed."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Round, Raw]] = {}  # by identity, as rounds are immutable

    def __call__(self, save: Save) -> bytes:
        self._known = {
            id(round_): self._known.get(id(round_))
            or (round_, Raw(json.encode(write_round(round_))))
            for round_ in save.game.rounds
        }
        return json.encode(save.to_json(lambda round_: self._known[id(round_)][1])) + b"\n"
