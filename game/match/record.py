"""The game record (docs/formats.md): written from a game, read by replaying it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.ai import LEVELS
from game.fields import Json, expect, optional, required
from game.match.seats import CHARACTERS, Seat, clean_name, default_name
from game.rules import Card, Deal, Discard, End, Game, Limit, Phase, Play, Roll, Round
from game.rules.cards import Cards

RECORD_FORMAT = 1


def write_record(game: Game, seats: Sequence[Seat]) -> Json:
    record: Json = {
        "format": RECORD_FORMAT,
        "limit": write_limit(game.limit),
        "shifting_pass": game.shifting_pass,
        "seats": [write_seat(seat) for seat in seats],
        "rounds": [_write_round(round_) for round_ in game.rounds],
    }
    if game.phase is Phase.OVER:
        record["winners"] = list(game.winners)
    if game.ended_early:
        record["ended_early"] = True
    return record


def read_record(record: Json) -> tuple[Game, tuple[Seat, ...]]:
    """Replay a record. Anything that the rules or the format don't allow is a ValueError."""
    if required(record, "format", int) != RECORD_FORMAT:
        raise ValueError(f"format must be {RECORD_FORMAT}")
    rounds = [expect(entry, dict, "a round") for entry in required(record, "rounds", list)]
    if not rounds:
        raise ValueError("rounds is empty")
    shifting_pass = optional(record, "shifting_pass", bool)
    if shifting_pass is None:
        shifting_pass = any(entry.get("pass_offset") != 1 for entry in rounds)
    game = Game(
        players=len(required(rounds[0], "hands", list)),
        limit=read_limit(required(record, "limit", dict)),
        first_dealer=required(rounds[0], "dealer", int),
        shifting_pass=shifting_pass,
    )
    for number, entry in enumerate(rounds, 1):
        try:
            game = _replay_round(game, entry)
        except ValueError as error:
            raise ValueError(f"round {number}: {error}") from error
    winners = optional(record, "winners", list)
    if (optional(record, "ended_early", bool) or winners) and game.phase is not Phase.OVER:
        game, _ = game.apply(End())
    if winners is not None and winners != list(game.winners):
        raise ValueError(f"winners should be {list(game.winners)}")
    return game, read_seats(record, game.players)


def write_limit(limit: Limit) -> Json:
    if limit.rounds:
        return {"rounds": limit.rounds}
    return {"points": limit.points} if limit.points else {}


def read_limit(data: Json) -> Limit:
    return Limit(rounds=optional(data, "rounds", int), points=optional(data, "points", int))


def write_seat(seat: Seat) -> Json:
    return {"name": seat.name, "character": seat.character, "level": seat.level}


def read_seat(entry: object) -> Seat:
    data = expect(entry, dict, "a seat")
    character, level = required(data, "character", str), optional(data, "level", str)
    if character not in CHARACTERS:
        raise ValueError(f"there is no character {character!r:.40}")
    if level is not None and level not in LEVELS:
        raise ValueError(f"there is no level {level!r:.40}")
    name = clean_name(optional(data, "name", str) or "")
    return Seat(name or default_name(character), character, level)


def read_seats(record: Json, players: int) -> tuple[Seat, ...]:
    entries = optional(record, "seats", list)
    if entries is None:
        return tuple(
            Seat(default_name(character), character, "normal" if seat else None)
            for seat, character in enumerate(CHARACTERS[:players])
        )
    if len(entries) != players:
        raise ValueError(f"seats must list {players} players")
    return tuple(map(read_seat, entries))


def _write_round(round_: Round) -> Json:
    entry: Json = {
        "dealer": round_.dealer,
        "hands": [_names(hand) for hand in round_.dealt],
        "pass_offset": round_.pass_offset,
        "passes": [_names(cards) for cards in round_.passes],
        "papayoo": str(round_.papayoo) if round_.papayoo else None,
        "plays": [str(card) for trick in (*round_.tricks, round_.trick) for card in trick.cards],
    }
    if round_.phase is Phase.OVER:
        entry["points"] = list(round_.points)
    return entry


def _replay_round(game: Game, entry: Json) -> Game:
    game, _ = game.apply(Deal(tuple(_cards(hand) for hand in required(entry, "hands", list))))
    round_ = game.round
    for move in _moves_before_play(entry):
        round_, _ = round_.apply(move)
    for card in _cards(optional(entry, "plays", list) or []):
        round_, _ = round_.apply(Play(round_.trick.next_seat, card))
    replayed = _write_round(round_)
    for key in ("dealer", "pass_offset", "papayoo", "points"):
        if key in entry and key in replayed and entry[key] != replayed[key]:
            raise ValueError(f"{key} should be {replayed[key]}")
    return replace(game, rounds=(*game.rounds[:-1], round_))


def _moves_before_play(entry: Json) -> Iterator[Discard | Roll]:
    for seat, names in enumerate(optional(entry, "passes", list) or []):
        if names:
            yield Discard(seat, _cards(names))
    if entry.get("papayoo") is not None:
        yield Roll(Card.parse(entry["papayoo"]).suit)


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def _cards(names: object) -> Cards:
    return tuple(map(Card.parse, expect(names, list, "a set of cards")))
