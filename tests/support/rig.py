"""The real game, stepped frame by frame, with a record of what each frame drew."""

import time
from contextlib import ExitStack

import pygame

from game.app import App, Options
from game.controls.actions import Action
from game.match.seats import CHARACTERS, Setup, fruit_seat
from game.rules import Limit
from game.scenes.scene import Route
from game.table.card_art import CardChip, CardFace
from tests.support.devices import Keyboard, Mouse, Pad


def setup_for(players=4, humans=(0,), rounds=1, **terms):
    seats = tuple(
        fruit_seat(character, None if seat in humans else "normal")
        for seat, character in enumerate(CHARACTERS[:players])
    )
    return Setup(seats, **{"limit": Limit(rounds=rounds), **terms})


class Rig:
    def __init__(self, data_dir, size=(640, 360), seed=1):
        self.data_dir = data_dir
        self.app = App(Options(data_dir, size=size, safe_mode=True, seed=seed))
        pygame.event.clear()
        self.manager, self.context = self.app.manager, self.app.context
        self.pads = []
        self.to_close = ExitStack()
        self.drawn = []
        self.watchers = []  # called after every frame
        self.clock = 0
        self.mouse, self.keyboard = Mouse(self), Keyboard(self)
        draw = self.app.canvas.draw

        def recording_draw(picture, *args, **options):
            self.drawn.append(picture)
            draw(picture, *args, **options)

        self.app.canvas.draw = recording_draw
        self.frame()

    def close(self):
        for pad in self.pads:
            if pad.attached:
                pad.detach()
        self.app.close()
        self.to_close.close()

    def device(self, kind, **identity):
        return Pad(self, **identity) if kind == "pad" else getattr(self, kind)

    @property
    def scene(self):
        return self.manager.scene

    @property
    def match(self):
        return self.context.sitting.match

    @property
    def table(self):
        return self.context.sitting.table

    @property
    def faces(self):
        return {picture.card for picture in self.drawn if isinstance(picture, CardFace | CardChip)}

    @property
    def words(self):
        """The text on the last frame, joined."""
        keys = ("text", "label", "title", "status")
        return " ".join(getattr(p, key) for p in self.drawn for key in keys if hasattr(p, key))

    def widget(self, label, form=None):
        if not isinstance(label, str):
            return label
        widgets = (form or self.scene.form).widgets
        return next(widget for widget in widgets if getattr(widget, "label", None) == label)

    def read_the_question(self):
        if self.scene.name == "dialog":
            self.frame(0.5)

    def frame(self, dt=0.3):
        self.clock += dt
        self.drawn = []
        self.app.step(dt)
        if self.context.phones.hub.server:
            time.sleep(0.001)  # real frames leave the server's thread time to run
        self.app.draw()
        self.context.screen.present()
        for watch in self.watchers:
            watch()

    def wait(self, seconds, dt=0.3):
        end = self.clock + seconds
        while self.clock < end:
            self.frame(dt)

    def until(self, done, dt=0.5):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, f"stuck in {self.scene.name}: {self.words}"
            self.frame(dt)

    def start(self, setup, devices=None):
        self.context.start(setup, {seat: d.device for seat, d in (devices or {}).items()})
        self.manager.go(Route.DEAL)

    @property
    def called(self):
        return self.scene.curtain.called if self.scene.name in TABLE_SCENES else None

    def await_turn(self, dt=0.5):
        """Run until a person is called, or the table is left. Returns the seat, if any."""
        self.until(lambda: self.called is not None or self.scene.name not in TABLE_SCENES, dt)
        self.frame(0.6)
        return self.called

    def take_turn(self, device):
        """Play the called seat's turn: its highest cards to pass, its last legal card to play."""
        if not self.scene.curtain.showing:
            device.press(Action.CONFIRM)
            self.frame(0.4)
        view, turn = self.match.view(self.called), (self.called, self.match.turn)
        if self.scene.name == "play":
            device.pick(view.playable[-1])
        else:
            for card in self.table.hand.cards[-view.pass_count :]:
                device.pick(card)
            if device is self.mouse:
                device.choose(self.scene.button)
            else:
                device.press(Action.CONFIRM)
        assert turn[1] != self.match.turn or turn[0] not in self.match.to_move

    def play_round(self, device_of):
        while (seat := self.await_turn()) is not None:
            self.take_turn(device_of(seat))
        assert self.scene.name == "score"
        self.until(lambda: not self.scene.counting)

    def play_to_podium(self, device_of):
        while self.scene.name != "podium":
            self.play_round(device_of)
            device_of(self.context.sitting.lone_seat).choose(self.scene.form.widgets[0])
        self.wait(1.5)

    def assert_table_agrees_with_rules(self):
        round_, table = self.match.game.round, self.table
        assert [set(hand) for hand in table.hands] == [set(hand) for hand in round_.hands]
        assert tuple(sprite.card for sprite in table.middle.sprites) == round_.trick.cards
        assert tuple(plate.points for plate in table.plates) == round_.points
        assert table.papayoo == round_.papayoo
        if table.hand:
            assert set(table.hand.cards) == set(round_.hands[table.hand.seat])


TABLE_SCENES = ("deal", "discard", "play")
