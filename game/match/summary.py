"""What finished games add up to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.match.players import Player
from game.match.record import Record, RoundEntry, read_cards
from game.rules import Card, Trick
from game.rules.standings import Standings


@dataclass(frozen=True, slots=True)
class Summary:
    players: tuple[Player, ...]
    rounds: list[list[int]]  # each finished round's points
    papayoo_takers: list[int]
    standings: Standings

    @staticmethod
    def of(record: Record) -> "Summary":
        """Takes the record's word for the points: replaying thousands would take minutes."""
        rounds, total = [e.points for e in record.rounds if e.points], record.ruleset.round_points
        if not rounds:
            raise ValueError("no round is finished")
        if any(len(row) != record.size or sum(row) != total or min(row) < 0 for row in rounds):
            raise ValueError("the points don't add up")
        takers = [_papayoo_taker(entry, record.size) for entry in record.rounds if entry.points]
        teams = record.ruleset.teams
        if teams and len(teams) != record.size:
            raise ValueError("the teams don't fit the table")
        return Summary(record.players, rounds, takers, Standings.after(rounds, record.size, teams))


@dataclass
class Tally:
    """A person by name, or all the bots of one level."""

    player: Player
    games: int = 0
    wins: int = 0
    rounds: int = 0
    over_par: float = 0
    papayoos: int = 0
    clean_rounds: int = 0


def tallies(games: Iterable[Summary], name_of: Callable[[Player], str]) -> list[Tally]:
    """People first, and among them those who have played most."""
    found: dict[tuple[str | None, str], Tally] = {}
    for game in games:
        totals, winners = game.standings.totals, game.standings.leaders
        for seat, player in enumerate(game.players):
            name = name_of(player).casefold() if player.human else ""
            tally = found.setdefault((player.level, name), Tally(player))
            tally.games += 1
            tally.wins += seat in winners
            tally.rounds += len(game.rounds)
            tally.over_par += totals[seat] - sum(totals) / len(totals)
            tally.papayoos += game.papayoo_takers.count(seat)
            tally.clean_rounds += sum(not points[seat] for points in game.rounds)
    return sorted(found.values(), key=lambda tally: (not tally.player.human, -tally.games))


def _papayoo_taker(entry: RoundEntry, players: int) -> int:
    plays, leader = read_cards(entry.plays or []), entry.dealer or 0
    for start in range(0, plays.index(Card.parse(entry.papayoo)) + 1, players):
        leader = Trick(players, leader, plays[start : start + players]).taker
    return leader
