"""The title screen."""

import math
from collections.abc import Callable
from functools import partial

from game.controls.actions import Action
from game.match.seats import CHARACTERS, against_bots, fruit_seat
from game.rules import Card
from game.scenes.context import Context
from game.scenes.dialog import confirm_new_game
from game.scenes.scene import FormScene, Route
from game.storage.save import Save
from game.table.backdrop import draw_backdrop
from game.table.card_art import CardFace
from game.table.characters import idle_mood, portrait
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import arrival
from game.ui.pictures import Art, Glow
from game.ui.prompts import Prompt
from game.ui.theme import CENTRE_X, WIDTH
from game.ui.widgets import button_column
from game.words import _

_FANS = {480: ("S10", "P3", "P11"), 1440: ("C1", "P20", "H7")}
_LEFT_CROWD = ((330, 200), (176, 420), (200, 680), (430, 870))


class MenuScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.at_table = False
        actions: dict[str, Callable[[], object]] = {}
        if save := context.store.save:
            actions[_("Continue")] = partial(self._continue, save)
        actions |= {
            _("Quick game"): lambda: self.go(confirm_new_game(context, self._quick_game)),
            _("New game"): lambda: self.go(Route.SETUP),
            _("How to play"): lambda: self.go(Route.HELP),
            _("Settings"): lambda: self.go(Route.SETTINGS),
            _("Quit"): lambda: self.go(Route.QUIT),
        }
        self.form = Form(context.sound, button_column(actions, 634))

    def _continue(self, save: Save) -> None:
        self.context.resume(save)
        self.go(Route.TABLE)

    def _quick_game(self) -> Route:
        humans = (seat for seat in self.context.settings.setup.seats if seat.human)
        self.context.start(against_bots(next(humans, fruit_seat(CHARACTERS[0], None))))
        return Route.DEAL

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
                at = middle + 84 * spread, 560 + 14 * abs(spread) + 8 * math.sin(age * 1.4 + index)
                face = CardFace(Card.parse(name), papayoo=name == "H7")
                canvas.draw(face, at, scale=0.88, angle=12 * spread)
        for index, character in enumerate(CHARACTERS):
            x, y = _LEFT_CROWD[index // 2]
            x = WIDTH - x if index % 2 else x
            cheering = int(age / 1.5) % 12 == index
            hop = abs(math.sin(age * math.pi / 0.75)) * 26 if cheering else 0
            mood = "happy" if cheering else idle_mood(character, age)
            canvas.draw(Glow(110, 22, "#000000", spread=14, strength=0.45), (x, y + 84))
            size = arrival(age, 0.04 * index)
            canvas.draw(portrait(character, 190, mood), (x, y - hop), scale=size)
        drop = 300 * (1 - arrival(age, 0, 0.6))
        canvas.draw(Art("logo", 940, 320), (CENTRE_X, 206 - drop + 6 * math.sin(age * 1.8)))
        self.form.draw(canvas, age)
