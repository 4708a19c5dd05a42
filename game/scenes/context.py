"""What all scenes share."""

import random
from dataclasses import dataclass, field

from game.controls.controls import Controls
from game.match.match import Match
from game.match.seats import Seat, Setup
from game.rules import Game, Limit, Round
from game.scenes.sitting import Owners, Practice, Sitting
from game.storage.settings import SPEEDS, VOLUMES, Settings
from game.storage.store import Save, Store, new_game_id
from game.ui.screen import Screen
from game.ui.sound import Sound
from game.words import _

_LOUDEST_MUSIC = 0.7  # any more, and it masks the cards


@dataclass
class Context:
    screen: Screen
    controls: Controls
    sound: Sound
    store: Store
    seed: int | None
    sitting: Sitting = field(init=False)  # from the first game on
    reviewed: tuple[Game, tuple[Seat, ...]] = field(init=False)  # what the review opens

    def __post_init__(self) -> None:
        self._deal_rng, self._bot_rng = (
            random.Random(None if self.seed is None else f"{stream} {self.seed}")
            for stream in ("deal", "bots")
        )
        self.at_table = False  # whether the sitting is a game to go back to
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

    def practise(self, played: Round, seats: tuple[Seat, ...]) -> None:
        now = self.sitting if self.at_table else None
        match = Match.start(Setup(seats, Limit(rounds=1), played.dealer), self._deal_rng)
        self.sitting = Sitting(match, dict(now.owners if now else {}), self.sound, self._bot_rng)
        self.sitting.practice = Practice(
            played, now.practice.game_waiting if now and now.practice else now
        )
        self.sitting.table.caption = _("Practice")
        self.sitting.follow(self.controls.last_device)
        self.at_table = True
        match.redeal(played)

    def end_practice(self) -> bool:
        """Returns whether there was a game to go back to."""
        waiting = self.sitting.practice and self.sitting.practice.game_waiting
        self.sitting = waiting or self.sitting
        return bool(waiting)

    def unclaimed_seats(self) -> list[int]:
        """People's seats that no connected device plays."""
        owners, devices = self.sitting.owners, self.controls.devices
        return [seat for seat in self.sitting.humans if owners.get(seat) not in devices]

    def _sit(self, match: Match, game_id: str, owners: Owners) -> None:
        self.sitting = Sitting(match, owners, self.sound, self._bot_rng)
        self.at_table = True
        match.listeners.append(lambda _: self.store.keep(Save(match.game, match.seats, game_id)))
