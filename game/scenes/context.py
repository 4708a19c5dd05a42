"""What all scenes share."""

import random
from dataclasses import dataclass, field

from game.controls.actions import is_phone
from game.controls.controls import Controls
from game.match.match import Match
from game.match.seats import Seat, Setup
from game.phones.hub import USUAL_PORT, Hub
from game.rules import Game, Limit, Round
from game.scenes.sitting import Owners, Practice, Sitting
from game.storage.save import PhoneSeats, Save, new_game_id
from game.storage.settings import SPEEDS, VOLUMES, Settings
from game.storage.store import Store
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
    hub: Hub = field(default_factory=Hub)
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
        owners = self._expect_phones(save.phones) if save.phones else {}
        self._sit(Match(save.game, save.seats, self._deal_rng), save.id, owners)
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

    def awaited_phones(self) -> list[int]:
        """The seats that are to move, and whose phones are not connected."""
        away = {device for device, phone in self.hub.phones.items() if not phone.line}
        return [
            seat for seat in self.sitting.match.to_move if self.sitting.owners.get(seat) in away
        ]

    def listen_for_phones(self, address: str | None, port: int = USUAL_PORT) -> bool:
        """Turn phones on at an address, or off. Returns whether they are on."""
        self.hub.stop()
        if self.at_table:
            # Numbers are given out afresh, so no seat may go on belonging to an old one.
            owners = self.sitting.owners
            self.sitting.owners = {seat: d for seat, d in owners.items() if not is_phone(d)}
        try:
            if address:
                self.hub.start(address, port)
        except OSError as error:
            text = _("Phones can't be reached at {address} ({why}). Choose another address.")
            self.store.messages.append(text.format(address=address, why=error.strerror))
        self.count_phones()
        return bool(self.hub.server)

    def count_phones(self) -> None:
        self.hub.seated = set(self.sitting.owners.values()) if self.at_table else set()
        self.controls.phones = {
            device: (_("Phone {n}") if phone.line else _("Phone {n}…")).format(n=phone.number)
            for device, phone in self.hub.phones.items()
        }

    def _expect_phones(self, saved: PhoneSeats) -> Owners:
        if not self.hub.server and not self.listen_for_phones(saved.address, saved.port):
            return {}
        owners = {seat: self.hub.expect(key).device for seat, key in saved.keys.items()}
        self.count_phones()
        return owners

    def _phone_seats(self) -> PhoneSeats | None:
        server, phones = self.hub.server, self.hub.phones
        keys = {seat: phones[d].key for seat, d in self.sitting.owners.items() if d in phones}
        return PhoneSeats(server.address, server.port, keys) if server and keys else None

    def _sit(self, match: Match, game_id: str, owners: Owners) -> None:
        self.sitting = Sitting(match, owners, self.sound, self._bot_rng)
        self.at_table = True
        match.listeners.append(
            lambda _: self.store.keep(Save(match.game, match.seats, game_id, self._phone_seats()))
        )
