"""How a page is told of players and of the standings."""

from collections.abc import Sequence

from game.look.palette import SIDE_COLOURS
from game.match.players import Player
from game.net.messages.states import Likeness, PlayerRow, SideRow
from game.rules.standings import Standings
from game.text.language import Language
from game.text.terms import player_name, side_names


def look_of(say: Language, player: Player) -> tuple[str, str, str]:
    """The fields that a `Likeness` begins with."""
    return player_name(say, player), player.character, player.colour


def likeness(say: Language, player: Player) -> Likeness:
    return Likeness(*look_of(say, player))


def standings_rows(
    say: Language,
    players: Sequence[Player],
    standings: Standings,
    viewer: int | None,
    points: Sequence[int] | None = None,
) -> list[PlayerRow | SideRow]:
    """The standings' rows, best first. With teams, each side has a place, then its players."""
    ranks, names = standings.ranks, side_names(say, players, standings) if standings.teams else ()
    rows: list[PlayerRow | SideRow] = []

    def figures(*seats: int) -> tuple[int, int | None]:
        this_round = sum(points[seat] for seat in seats) if points else None
        return sum(standings.totals[seat] for seat in seats), this_round

    for side, seats in sorted(enumerate(standings.sides), key=lambda side: ranks[side[1][0]]):
        if standings.teams:
            rows.append(SideRow(names[side], SIDE_COLOURS[side], *figures(*seats), ranks[seats[0]]))
        for seat in seats:
            name, character, colour = look_of(say, players[seat])
            row = name, colour, *figures(seat), None if standings.teams else ranks[seat]
            rows.append(PlayerRow(*row, character=character, seat=seat, mine=seat == viewer))
    return rows
