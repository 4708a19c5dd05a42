"""A stored game: its record, with what is needed to take it up again."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from ipaddress import IPv4Address

from game.fields import Json, expect, optional, required
from game.match.record import read_record, write_record
from game.match.seats import Seat
from game.rules import Game

_PORTS = range(1024, 65536)


def new_game_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


@dataclass(frozen=True)
class SavedPhones:
    address: str
    port: int
    keys: dict[int, str]  # by seat, the digest of its phone's secret


@dataclass(frozen=True)
class Save:
    game: Game
    seats: tuple[Seat, ...]
    id: str = field(default_factory=new_game_id)  # names its file among the finished games
    phones: SavedPhones | None = None

    def to_json(self) -> Json:
        data = {**write_record(self.game, self.seats), "id": self.id}
        if phones := self.phones:
            keys = [phones.keys.get(seat) for seat in range(len(self.seats))]
            data["phones"] = {"address": phones.address, "port": phones.port, "keys": keys}
        return data

    @staticmethod
    def from_json(data: Json) -> "Save":
        game, seats = read_record(data)
        game_id = optional(data, "id", str) or ""
        if not game_id.replace("-", "").isalnum() or len(game_id) > 64:
            game_id = new_game_id()
        phones = None
        with suppress(ValueError):  # the game can do without: it then asks who sits where
            phones = _read_phones(required(data, "phones", dict), seats)
        return Save(game, seats, game_id, phones)


def _read_phones(data: Json, seats: tuple[Seat, ...]) -> SavedPhones:
    address, port = IPv4Address(required(data, "address", str)), required(data, "port", int)
    if port not in _PORTS:
        raise ValueError("port")
    listed = enumerate(zip(required(data, "keys", list), seats, strict=True))
    keys = {index: expect(key, str, "a key") for index, (key, seat) in listed if key and seat.human}
    return SavedPhones(str(address), port, keys)
