"""What all scenes share."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from game.controls.controls import Controls
from game.match import lesson
from game.match.match import Match
from game.match.seats import CHARACTERS, Seat, Setup, against_bots, fruit_seat
from game.rules import Game, Limit, Round, Suit
from game.scenes.phone_seats import PhoneSeats
from game.scenes.sitting import Owners, Practice, Sitting
from game.storage.save import Save, new_game_id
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
    sitting: Sitting = field(init=False)  # from the first game on
    reviewed: tuple[Game, tuple[Seat, ...]] = field(init=False)  # what the review opens

    def __post_init__(self) -> None:
        self._deal_rng, self._bot_rng = (
            random.Random(None if self.seed is None else f"{stream} {self.seed}")
            for stream in ("deal", "bots")
        )
        self.at_table = False  # whether the sitting is a game to go back to
        self.phones = PhoneSeats(self.controls, self.store)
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
        owners = self.phones.restore(save.phones) if save.phones else {}
        self._sit(Match(save.game, save.seats, self._deal_rng), owners, save.id)
        self.sitting.follow(self.controls.last_device)
        self.sitting.match.catch_up()

    def practise(self, played: Round, seats: tuple[Seat, ...]) -> None:
        """Play a round's deal again, outside the score."""
        die = played.papayoo.suit if played.papayoo else None
        self._sit_apart(played, die, seats, lambda: _("Practice"), first_time=played.points)

    def take_lesson(self) -> None:
        seats = against_bots(self.own_seat, "easy").seats
        self._sit_apart(lesson.lesson_round(), lesson.DIE, seats, lambda: _("Guided round"), None)
        self.sitting.teach(lesson.lesson())

    def _sit_apart(
        self,
        deal: Round,
        die: Suit | None,
        seats: tuple[Seat, ...],
        caption: Callable[[], str],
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
        if waiting:
            practice, self.sitting = self.sitting, waiting
            waiting.reseat(practice.match.seats, practice.owners)  # they may have changed hands
        return bool(waiting)

    def unclaimed_seats(self) -> list[int]:
        """People's seats that no connected device plays."""
        owners, devices = self.sitting.owners, self.controls.devices
        return [seat for seat in self.sitting.humans if owners.get(seat) not in devices]

    def _sit(self, match: Match, owners: Owners, game_id: str | None = None) -> None:
        """A game with an id is saved after every move."""
        self.sitting = Sitting(match, owners, self.sound, self._bot_rng)
        self.sitting.table.hand_order = self.settings.hand_order
        self.at_table = True
        self.phones.sync(self.sitting)
        if not self.settings.welcomed:
            self.settings.welcomed = True
            self.store.keep_settings()

        def save(_events: object) -> None:
            if game_id:
                phones = self.phones.to_save(self.sitting.owners)
                self.store.keep(Save(match.game, match.seats, game_id, phones))

        match.listeners.append(save)
