"""What each person has achieved: whole numbers by key, which only ever rise.

So two copies of the game, or two people who are merged, combine by keeping the higher of each.
"""

from collections.abc import Callable, Mapping

from game.match.players import Player
from game.session.people import People, is_guest_id

Marks = Mapping[str, int]
Earned = Mapping[str, Marks]
"""By the id that the person had at the time."""


def highest(*marks: Marks) -> Marks:
    found: dict[str, int] = {}
    for each in marks:
        found |= {key: value for key, value in each.items() if value > found.get(key, 0)}
    return found


class Progress:
    def __init__(
        self,
        people: People,
        earned: Earned | None = None,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.earned = earned or {}  # replaced, never changed
        self._people, self._changed = people, changed
        self._merged: dict[tuple[str, ...], Marks] = {}

    @property
    def lasting(self) -> Earned:
        """A guest's lasts only for the evening."""
        return {person: marks for person, marks in self.earned.items() if not is_guest_id(person)}

    def of(self, player: Player) -> Marks:
        if (ids := self._people.ids(player)) not in self._merged:
            self._merged[ids] = highest(*(self.earned.get(each, {}) for each in ids))
        return self._merged[ids]

    def best(self, player: Player, key: str) -> int:
        return self.of(player).get(key, 0)

    def under(self, player: Player, prefix: str) -> Marks:
        """By the rest of each key that starts so."""
        marks = self.of(player).items()
        return {key.removeprefix(prefix): value for key, value in marks if key.startswith(prefix)}

    def note(self, player: Player, key: str, value: int = 1) -> bool:
        """Returns whether that is their best yet. A bot earns nothing, even in someone's seat."""
        ids = self._people.ids(player)
        if not (player.human and ids and value > self.best(player, key)):
            return False
        self.earned = {**self.earned, ids[0]: {**self.earned.get(ids[0], {}), key: value}}
        self._merged.clear()
        self._changed()
        return True
