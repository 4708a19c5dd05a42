"""The level of bot that the coach suggests for a table, from its people's ratings."""

from collections.abc import Sequence

from game.match.players import Player
from game.match.rating import MARKS
from game.storage.almanac import Almanac
from game.storage.history import History
from game.storage.store import Store
from game.wording.language import Language
from game.wording.terms import level_name

_LATEST_GAMES = 100  # older ones weigh next to nothing, and would take frames to read


class NextLevel:
    def __init__(self, store: Store) -> None:
        self._people, self._history = store.people, History(store.games_folder, _LATEST_GAMES)
        self._almanac = Almanac(self._history.games, store.people)
        self._history.start()

    def advice(self, say: Language, players: Sequence[Player]) -> str:
        """Nothing until the games are read, nor if the table has that level already, or no bot."""
        present = {player.level for player in players if player.level}
        if self._history.progress < 1 or not present:
            return ""
        people = filter(None, (self._people.find(each) for each in players if each.human))
        records = filter(None, map(self._almanac.records.get, people))
        levels = {record.rating.next_level for record in records if record.rating}
        # In company, the level that suits whoever needs the gentlest.
        level = next((level for level in MARKS if level in levels), None)
        if not level or level in present:
            return ""
        return say("The coach suggests: {level}", level=level_name(say, level))
