"""The title screen."""

import math
from collections.abc import Callable
from functools import partial

from game.controls.actions import Action, Input
from game.match.seats import CHARACTERS, against_bots
from game.rules import Card
from game.scenes.context import Context
from game.scenes.dialog import confirm_new_game
from game.scenes.scene import FormScene, Route
from game.storage.save import Save
from game.table.backdrop import draw_backdrop
from game.table.card_art import CardFace
from game.table.characters import idle_mood, portrait
from game.table.plate import Tag
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import arrival, sway
from game.ui.pictures import Art, Glow
from game.ui.prompts import Prompt
from game.ui.theme import CENTRE_X, WIDTH, Role
from game.ui.widgets import button_column
from game.words import _

SECONDS_BEFORE_ATTRACT = 45

_FANS = {480: ("S10", "P3", "P11"), 1440: ("C1", "P20", "H7")}
_LEFT_CROWD = ((330, 200), (176, 420), (200, 680), (430, 870))


class MenuScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.at_table = False
        self._idle = 0.0
        actions: dict[str, Callable[[], object]] = {}
        if save := context.store.save:
            actions[_("Continue")] = partial(self._continue, save)
        elif not context.settings.welcomed:
            actions[_("Learn in a minute")] = self._learn
        actions |= {
            _("Quick game"): lambda: self.go(confirm_new_game(context, self._quick_game)),
            _("New game"): lambda: self.go(Route.SETUP),
            _("How to play"): lambda: self.go(Route.HELP),
            _("Statistics"): lambda: self.go(Route.STATISTICS),
            _("Settings"): lambda: self.go(Route.SETTINGS),
            _("Quit"): lambda: self.go(Route.QUIT),
        }
        self.form = Form(context.sound, button_column(actions, 660))

    def _continue(self, save: Save) -> None:
        self.context.resume(save)
        self.go(Route.TABLE)

    def _learn(self) -> None:
        self.context.take_lesson()
        self.go(Route.DEAL)

    def _quick_game(self) -> Route:
        self.context.start(against_bots(self.context.own_seat))
        return Route.DEAL

    def handle(self, event: Input) -> None:
        self._idle = 0
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._idle += dt
        if self._idle > SECONDS_BEFORE_ATTRACT:
            self.go(Route.ATTRACT)

    def back(self) -> None:
        self.form.focus = self.form.widgets[-1]

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Select"))]

    def draw(self, canvas: Canvas) -> None:
        age = self.age
        draw_backdrop(canvas, age)
        for middle, names in _FANS.items():
            for index, name in enumerate(names, -1):
                spread = index * arrival(age, 0.1, 0.5)
                at = middle + 84 * spread, 560 + 14 * abs(spread) + 8 * sway(age * 1.4 + index)
                face = CardFace(Card.parse(name), papayoo=name == "H7")
                canvas.draw(face, at, scale=0.88, angle=12 * spread)
        for index, character in enumerate(CHARACTERS):
            x, y = _LEFT_CROWD[index // 2]
            x = WIDTH - x if index % 2 else x
            cheering = int(age / 1.5) % 12 == index
            hop = abs(sway(age * math.pi / 0.75)) * 26 if cheering else 0
            mood = "happy" if cheering else idle_mood(character, age)
            canvas.draw(Glow(110, 22, Role.SHADOW, spread=14, strength=0.45), (x, y + 84))
            size = arrival(age, 0.04 * index)
            canvas.draw(portrait(character, 190, mood), (x, y - hop), scale=size)
        drop = 300 * (1 - arrival(age, 0, 0.6))
        canvas.draw(Art("logo", 940, 320), (CENTRE_X, 206 - drop + 6 * sway(age * 1.8)))
        self.form.draw(canvas, age)
        if not self.context.settings.welcomed and not self.context.store.save:
            x, y = self.form.widgets[0].rect.topright
            canvas.draw(
                Tag(_("New here? Start with this"), Role.GOOD), (x + 60, y - 4 + 3 * sway(age * 3))
            )
