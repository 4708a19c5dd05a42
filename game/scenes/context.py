"""What all scenes share."""

import random
from dataclasses import dataclass, field

from game.controls.actions import is_phone
from game.controls.controls import Controls
from game.match import lesson
from game.match.match import Match
from game.match.seats import CHARACTERS, Seat, Setup, against_bots, fruit_seat
from game.phones.hub import USUAL_PORT, Hub
from game.rules import Game, Limit, Round, Suit
from game.scenes.sitting import Owners, Practice, Sitting
from game.storage.save import PhoneSeats, Save, new_game_id
from game.storage.settings import SPEEDS, VOLUMES, Settings
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.comfort import COMFORT
from game.ui.screen import Screen
from game.ui.sound import Sound
from game.words import _, language, speak

_LOUDEST_MUSIC = 0.7  # any more, and it masks the cards


@dataclass
class Context:
    canvas: Canvas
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
        self._painted_for: object = None
        self.apply_settings()

    @property
    def screen(self) -> Screen:
        return self.canvas.screen

    @property
    def own_seat(self) -> Seat:
        """The person who was first at the last table."""
        people = (seat for seat in self.settings.setup.seats if seat.human)
        return next(people, fruit_seat(CHARACTERS[0], None))

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def speed(self) -> float:
        return SPEEDS[self.settings.speed]

    def apply_settings(self) -> None:
        settings, loudest = self.settings, max(VOLUMES)
        self.sound.set_volumes(
            settings.music / loudest * _LOUDEST_MUSIC, settings.effects / loudest
        )
        self.controls.swap_confirm = settings.swap_confirm
        speak(settings.language)
        COMFORT.reduced_motion = settings.reduced_motion
        COMFORT.larger_text, COMFORT.high_contrast = settings.larger_text, settings.high_contrast
        look = language(), settings.larger_text, settings.high_contrast
        if look != self._painted_for:
            self._painted_for = look
            self.canvas.refit()
        if self.at_table:
            self.sitting.table.sort_hand(settings.hand_order)

    def start(self, setup: Setup, owners: Owners | None = None) -> None:
        """Deal a new game. A person's seat with no owner goes to the device last used."""
        self.store.retire_save()
        self._sit(Match.start(setup, self._deal_rng), owners or {}, new_game_id())
        for seat in self.sitting.humans:
            self.sitting.owners.setdefault(seat, self.controls.last_device)
        self.sitting.match.deal()

    def resume(self, save: Save) -> None:
        owners = self._expect_phones(save.phones) if save.phones else {}
        self._sit(Match(save.game, save.seats, self._deal_rng), owners, save.id)
        self.sitting.follow(self.controls.last_device)
        self.sitting.match.catch_up()

    def practise(self, played: Round, seats: tuple[Seat, ...]) -> None:
        """Play a round's deal again, outside the score."""
        die = played.papayoo.suit if played.papayoo else None
        self._sit_apart(played, die, seats, _("Practice"), first_time=played.points)

    def take_lesson(self) -> None:
        seats = against_bots(self.own_seat, "easy").seats
        self._sit_apart(lesson.lesson_round(), lesson.DIE, seats, _("Guided round"), None)
        self.sitting.teach(lesson.lesson())

    def _sit_apart(
        self,
        deal: Round,
        die: Suit | None,
        seats: tuple[Seat, ...],
        caption: str,
        first_time: tuple[int, ...] | None,
    ) -> None:
        now = self.sitting if self.at_table else None
        match = Match.start(Setup(seats, Limit(rounds=1), deal.dealer), self._deal_rng)
        self._sit(match, dict(now.owners if now else {}))
        waiting = now.practice.game_waiting if now and now.practice else now
        self.sitting.practice, self.sitting.table.caption = Practice(first_time, waiting), caption
        self.sitting.follow(self.controls.last_device)
        match.redeal(deal, die)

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

    def _sit(self, match: Match, owners: Owners, game_id: str | None = None) -> None:
        """A game with an id is saved after every move."""
        self.sitting = Sitting(match, owners, self.sound, self._bot_rng)
        self.sitting.table.hand_order = self.settings.hand_order
        self.at_table = True
        if not self.settings.welcomed:
            self.settings.welcomed = True
            self.store.keep_settings()

        def save(_events: object) -> None:
            if game_id:
                self.store.keep(Save(match.game, match.seats, game_id, self._phone_seats()))

        match.listeners.append(save)
