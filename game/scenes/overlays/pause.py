"""The pause menu."""

from collections.abc import Callable

from game.rules import Phase
from game.scenes.context import Context
from game.scenes.dialog import confirm_ending, leave_practice
from game.scenes.scene import FormScene, Route
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import button_column
from game.words import _


class PauseScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions: dict[str, Callable[[], object]] = {
            _("Resume"): self.back,
            _("How to play"): lambda: self.go(Route.HELP),
            _("Settings"): lambda: self.go(Route.SETTINGS),
        }
        if context.sitting.practice:
            stop = _("Skip the guided round") if context.sitting.lesson else _("Stop practising")
            actions[stop] = lambda: self.go(leave_practice(context))
        else:
            actions |= {
                _("Score sheet"): lambda: self.go(Route.SHEET),
                _("Players"): lambda: self.go(Route.PLAYERS),
                _("End the game"): self._end,
                _("Save and quit"): lambda: self.go(Route.MENU),
            }
        self.form = Form(context.sound, button_column(actions, 580))

    def _end(self) -> None:
        over = self.context.sitting.match.game.phase is Phase.OVER
        self.go(Route.PODIUM if over else confirm_ending(self.context))

    def draw(self, canvas: Canvas) -> None:
        height = 82 * len(self.form.widgets) + 200
        canvas.draw(Panel(660, height, Role.PANEL, Role.BORDER, radius=40), (CENTRE_X, 524))
        self.draw_title(canvas, _("Paused"), 524 - height / 2 + 82)
        self.form.draw(canvas, self.age)
