"""Keeps one host's game in the data folder."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.match.cast import Sitting
from game.match.scenario import TableStyle
from game.rules import Game
from game.session.roster import Roster
from game.storage.save import Endpoint, Save, new_game_id
from game.storage.store import Store


@dataclass(frozen=True)
class GameSaver:
    store: Store
    style: TableStyle
    endpoint: Callable[[], Endpoint | None] = lambda: None
    id: str = field(default_factory=new_game_id)

    @property
    def busy(self) -> bool:
        return self.store.busy

    def save(self, game: Game, roster: Roster, earlier: tuple[Sitting, ...]) -> None:
        everyone = roster.everyone  # pads change hands between evenings, and phones don't
        lasting = everyone.with_devices(everyone.phones).split(game.players)
        self.store.keep(Save(game, lasting, self.id, self.endpoint(), self.style, earlier))

    def retire(self) -> None:
        self.store.retire_save()
