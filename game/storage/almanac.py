"""The finished games, added up for the people as they are now."""

from collections.abc import Sequence

from game.match.players import CHARACTERS, Player, fruit, rival
from game.match.track_record import Outing, TrackRecord, track_records
from game.session.people import People, Profile
from game.storage.history import PastGame


class Almanac:
    """It follows any renaming, merging or deleting."""

    def __init__(self, games: Sequence[PastGame], people: People) -> None:
        """`games` come newest first."""
        self.games, self._people = games, people
        self._made_for: tuple[Profile, ...] | None = None
        self._records: dict[Player, TrackRecord] = {}

    def who(self, player: Player) -> Player | None:
        """One bot stands for its level, and a rival for itself. Guests count for nobody."""
        if player.rival:
            return rival(player.character)
        return self._people.find(player) if player.human else fruit(CHARACTERS[0], player.level)

    @property
    def records(self) -> dict[Player, TrackRecord]:
        """For every profile, level and rival that has played: people first, most games first."""
        if self._made_for is not self._people.profiles:
            self._made_for = self._people.profiles
            found = {player: TrackRecord() for player in self._people.players}
            found |= track_records((game.summary for game in reversed(self.games)), self.who)
            order = sorted(found, key=lambda each: (not each.human, -len(found[each].outings)))
            self._records = {player: found[player] for player in order}
        return self._records

    def game_of(self, outing: Outing) -> PastGame:
        return self.games[-1 - outing.number]
