"""What all scenes share."""

import random
from dataclasses import dataclass, field

from game.controls.controls import Controls
from game.match.match import Match
from game.match.seats import Setup
from game.scenes.sitting import Owners, Sitting
from game.storage.settings import SPEEDS, VOLUMES, Settings
from game.storage.store import Save, Store, new_game_id
from game.ui.screen import Screen
from game.ui.sound import Sound

_LOUDEST_MUSIC = 0.7  # any more, and it masks the cards


@dataclass
class Context:
    screen: Screen
    controls: Controls
    sound: Sound
    store: Store
    seed: int | None
    sitting: Sitting = field(init=False)  # from the first game on

    def __post_init__(self) -> None:
        self._deal_rng, self._bot_rng = (
            random.Random(None if self.seed is None else f"{stream} {self.seed}")
            for stream in ("deal", "bots")
        )
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def speed(self) -> float:
        return SPEEDS[self.settings.speed]

    def apply_settings(self) -> None:
        loudest = max(VOLUMES)
        music, effects = self.settings.music / loudest, self.settings.effects / loudest
        self.sound.set_volumes(music * _LOUDEST_MUSIC, effects)

    def start(self, setup: Setup, owners: Owners | None = None) -> None:
        """Deal a new game. A person's seat with no owner goes to the device last used."""
        self.store.retire_save()
        self._sit(Match.start(setup, self._deal_rng), new_game_id(), owners or {})
        for seat in self.sitting.humans:
            self.sitting.owners.setdefault(seat, self.controls.last_device)
        self.sitting.match.deal()

    def resume(self, save: Save) -> None:
        self._sit(Match(save.game, save.seats, self._deal_rng), save.id, {})
        self.sitting.follow(self.controls.last_device)
        self.sitting.match.catch_up()

    def unclaimed_seats(self) -> list[int]:
        """People's seats that no connected device plays."""
        owners, devices = self.sitting.owners, self.controls.devices
        return [seat for seat in self.sitting.humans if owners.get(seat) not in devices]

    def _sit(self, match: Match, game_id: str, owners: Owners) -> None:
        self.sitting = Sitting(match, owners, self.sound, self._bot_rng)
        match.listeners.append(lambda _: self.store.keep(Save(match.game, match.seats, game_id)))
