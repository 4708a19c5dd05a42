"""The game record (docs/formats.md): written from a game, read by replaying it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct, field

from game.ai import LEVELS
from game.match.players import CHARACTERS, USUAL_LEVEL, Player, fruit
from game.rules import (
    Card,
    Deal,
    Discard,
    End,
    Game,
    Limit,
    Passing,
    Phase,
    Play,
    Roll,
    Round,
    Ruleset,
)
from game.rules.cards import PAPAYOO_POINTS, Cards, check_table_size
from game.rules.ruleset import STANDARD
from game.schema import Json, by_known_keys, folded, tidied

RECORD_FORMAT = 2

_SHIFTING = Ruleset(passing=Passing.SHIFTING)


class SeatEntry(Struct):
    character: str
    name: str | None = None
    level: str | None = None

    def __post_init__(self) -> None:
        self.character, self.level = folded(self.character), self.level and folded(self.level)
        if self.character not in CHARACTERS:
            raise ValueError(f"there is no character {self.character!r:.40}")
        if self.level is not None and self.level not in LEVELS:
            raise ValueError(f"there is no level {self.level!r:.40}")

    @property
    def player(self) -> Player:
        return fruit(self.character, self.level, self.name or "")


class RulesEntry(Struct, forbid_unknown_fields=True):
    """A rule that isn't known here would be scored wrongly, so it is refused."""

    passing: Passing | int = field(default=Passing.LEFT, name="pass")
    papayoo: Annotated[int, Meta(ge=0, le=1000)] = PAPAYOO_POINTS
    teams: tuple[int, ...] | None = None

    @property
    def ruleset(self) -> Ruleset:
        return Ruleset(passing=self.passing, papayoo_points=self.papayoo, teams=self.teams)


class RoundEntry(Struct):
    hands: list[list[str]]
    dealer: int | None = None
    pass_offset: int | None = None
    passes: list[list[str] | None] | None = None
    papayoo: str | None = None
    plays: list[str] | None = None
    points: list[int] | None = None

    def __post_init__(self) -> None:
        self.papayoo = self.papayoo and _as_written(self.papayoo)


class Record(Struct):
    """Of the right shape. Only `replay` shows that it is a legal game."""

    format: int
    limit: Json
    rounds: list[RoundEntry]
    rules: RulesEntry | None = None
    shifting_pass: bool | None = None
    seats: list[SeatEntry] | None = None
    winners: list[int] | None = None
    ended_early: bool | None = None

    @staticmethod
    def parse(data: Json) -> "Record":
        """Anything that the format doesn't allow is a ValueError."""
        # Format 1 has no rules, and passes over keys that it doesn't know.
        rules = (key for key in data if folded(key) == "rules" and data.get("format") == 1)
        record = tidied(data | dict.fromkeys(rules), Record)
        if not 1 <= record.format <= RECORD_FORMAT:
            raise ValueError(f"format must be from 1 to {RECORD_FORMAT}")
        if not record.rounds:
            raise ValueError("rounds is empty")
        check_table_size(record.size)
        if record.seats is not None and len(record.seats) != record.size:
            raise ValueError(f"seats must list {record.size} players")
        return record

    @property
    def size(self) -> int:
        return len(self.rounds[0].hands)

    @property
    def players(self) -> tuple[Player, ...]:
        if self.seats:
            return tuple(seat.player for seat in self.seats)
        person, *bots = CHARACTERS[: self.size]
        return fruit(person), *(fruit(character, USUAL_LEVEL) for character in bots)

    @property
    def ruleset(self) -> Ruleset:
        rules = self.rules.ruleset if self.rules else STANDARD
        shifts = self.shifting_pass
        if shifts is None:
            shifts = any(entry.pass_offset != 1 for entry in self.rounds)
        said_apart = shifts and rules.passing is Passing.LEFT
        return replace(rules, passing=Passing.SHIFTING) if said_apart else rules

    def replay(self) -> Game:
        """Anything that the rules don't allow is a ValueError."""
        if (dealer := self.rounds[0].dealer) is None:
            raise ValueError("dealer is missing")
        game = Game(
            players=self.size, limit=read_limit(self.limit), first_dealer=dealer, rules=self.ruleset
        )
        for number, entry in enumerate(self.rounds, 1):
            try:
                game = _replay_round(game, entry)
            except ValueError as error:
                raise ValueError(f"round {number}: {error}") from error
        if (self.ended_early or self.winners) and game.phase is not Phase.OVER:
            game, _ = game.apply(End())
        if self.winners is not None and self.winners != list(game.winners):
            raise ValueError(f"winners should be {list(game.winners)}")
        return game


def read_record(data: Json) -> tuple[Game, tuple[Player, ...]]:
    record = Record.parse(data)
    return record.replay(), record.players


def write_record(
    game: Game, players: Sequence[Player], write: Callable[[Round], object] | None = None
) -> Json:
    """`write` may stand in for `write_round`."""
    record: Json = {
        "format": 1,
        "limit": write_limit(game.limit),
        "shifting_pass": game.shifting_pass,
        "seats": [write_seat(player) for player in players],
        "rounds": list(map(write or write_round, game.rounds)),
    }
    if game.rules not in (STANDARD, _SHIFTING):  # which is all that a reader of format 1 knows
        record |= {"format": 2, "rules": write_rules(game.rules)}
    if game.phase is Phase.OVER:
        record["winners"] = list(game.winners)
    if game.ended_early:
        record["ended_early"] = True
    return record


def write_rules(rules: Ruleset) -> Json:
    """Only those that aren't the standard ones."""
    written: Json = {} if rules.passing is Passing.LEFT else {"pass": rules.passing}
    if rules.papayoo_points != STANDARD.papayoo_points:
        written["papayoo"] = rules.papayoo_points
    if rules.teams:
        written["teams"] = list(rules.teams)
    return written


def read_limit(data: Json) -> Limit:
    known = ("rounds", "points")
    if data and not any(key in known for key in by_known_keys(data, known)[0]):
        raise ValueError("limit must have rounds or points, or be empty")
    return tidied(data, Limit, "limit")


def write_limit(limit: Limit) -> Json:
    if limit.rounds:
        return {"rounds": limit.rounds}
    return {"points": limit.points} if limit.points else {}


def write_seat(player: Player) -> Json:
    return {"name": player.name, "character": player.character, "level": player.level}


def card_names(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in cards]


def parse_cards(names: Sequence[str]) -> Cards:
    return tuple(map(Card.parse, names))


def read_cards(names: Sequence[str]) -> Cards:
    """As a person may have typed them into a file."""
    return parse_cards([_as_written(name) for name in names])


def _as_written(name: str) -> str:
    return name.strip().upper()


def write_round(round_: Round) -> Json:
    entry: Json = {
        "dealer": round_.dealer,
        "hands": [card_names(hand) for hand in round_.dealt],
        "pass_offset": round_.pass_offset,
        "passes": [card_names(cards) for cards in round_.passes],
        "papayoo": str(round_.papayoo) if round_.papayoo else None,
        "plays": [str(card) for _, card in round_.plays],
    }
    if round_.phase is Phase.OVER:
        entry["points"] = list(round_.points)
    return entry


def _replay_round(game: Game, entry: RoundEntry) -> Game:
    game, _ = game.apply(Deal(tuple(map(read_cards, entry.hands))))
    round_ = game.round
    for move in _moves_before_play(entry):
        round_, _ = round_.apply(move)
    for card in read_cards(entry.plays or []):
        round_, _ = round_.apply(Play(round_.trick.next_seat, card))
    replayed = write_round(round_)
    for key in ("dealer", "pass_offset", "papayoo", "points"):
        if key in replayed and getattr(entry, key) not in (None, replayed[key]):
            raise ValueError(f"{key} should be {replayed[key]}")
    return replace(game, rounds=(*game.rounds[:-1], round_))


def _moves_before_play(entry: RoundEntry) -> Iterator[Discard | Roll]:
    for seat, names in enumerate(entry.passes or []):
        if names:
            yield Discard(seat, read_cards(names))
    if entry.papayoo is not None:
        yield Roll(Card.parse(entry.papayoo).suit)
