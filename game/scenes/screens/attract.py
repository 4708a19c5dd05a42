"""Left alone, the menu drifts into a game between bots. Nothing of it is kept."""

import random
from itertools import cycle

from game.ai import LEVELS
from game.controls.actions import Input
from game.match.match import Match
from game.match.seats import CHARACTERS, Setup, fruit_seat
from game.rules import Limit, Phase
from game.scenes.context import Context
from game.scenes.scene import Route, Scene
from game.scenes.sitting import Sitting
from game.ui.canvas import Canvas
from game.ui.pictures import Art
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import Role
from game.words import _


class AttractScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        rng = random.Random()
        characters = rng.sample(CHARACTERS, rng.choice((4, 5, 6, 8)))
        seats = tuple(map(fruit_seat, characters, cycle(LEVELS)))
        match = Match.start(Setup(seats, Limit(rounds=1)), rng)
        self.sitting = Sitting(match, {}, context.sound, random.Random())
        self.sitting.table.caption = lambda: _("Demo")
        self.sitting.table.spread(0, face_up=True)
        match.deal()

    def handle(self, event: Input) -> None:
        self.go(Route.MENU)

    def update(self, dt: float) -> None:
        super().update(dt)
        sitting = self.sitting
        sitting.thinker.think()
        sitting.director.update(dt)
        if sitting.director.busy:
            return
        if sitting.match.game.phase is Phase.OVER:
            self.go(Route.MENU)
        else:
            sitting.thinker.move()

    def prompts(self) -> list[Prompt]:
        return []

    def draw(self, canvas: Canvas) -> None:
        self.sitting.table.draw(canvas)
        canvas.draw(Art("logo", 290, 99), (1678, 912))
        canvas.draw(
            Text(_("Press any button"), 36, Role.ACCENT, True, 290, Role.ON_LIGHT), (1678, 994)
        )
