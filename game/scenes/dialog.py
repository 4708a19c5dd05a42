"""A message or a question, with a button for each answer."""

from collections.abc import Callable, Mapping
from functools import partial

from game.controls.actions import Action, Device, Input
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.text import wrap
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import box, button_row
from game.words import _

Answer = Callable[[], Route]

_TEXT_WIDTH = 1080
_GUARD = 0.35  # so that a doubled press never answers a question unread


def never_mind() -> Route:
    return Route.BACK


class DialogScene(FormScene):
    overlay = True

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        answers: Mapping[str, Answer],
        only: Device | None = None,
    ) -> None:
        """With `only`, other devices can close the dialog but not answer it."""
        super().__init__(context)
        self.title, self.text, self._only = title, text, only
        self._height = min(900, 320 + 52 * len(wrap(text, 34, _TEXT_WIDTH)))
        actions = {label: partial(self._answer, answer) for label, answer in answers.items()}
        self._width = 1240 if len(actions) < 4 else 1728
        button_width = min(440, (self._width - 60) / len(actions) - 30)
        buttons = button_row(actions, 520 + self._height / 2 - 84, button_width)
        self.form = Form(context.sound, buttons)

    def handle(self, event: Input) -> None:
        if self.age < _GUARD and event.action in (Action.CONFIRM, Action.PRESS):
            return
        if self._only in (None, event.device) or event.action in (Action.BACK, Action.PAUSE):
            super().handle(event)

    def _answer(self, answer: Answer) -> None:
        self.go(answer())

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(
            Panel(self._width, self._height, Role.PANEL, Role.BORDER, radius=40), (CENTRE_X, 520)
        )
        self.draw_title(canvas, self.title, 520 - self._height / 2 + 84)
        canvas.paragraph(self.text, box(CENTRE_X, 514, _TEXT_WIDTH, self._height - 290))
        self.form.draw(canvas, self.age)


def confirm_new_game(context: Context, start: Answer) -> Route | DialogScene:
    """Start at once, unless that would end a game in progress."""
    if not context.store.save:
        return start()
    text = _("This ends the game in progress. Its finished rounds are kept in your records.")
    answers = {_("Start a new game"): start, _("Cancel"): never_mind}
    return DialogScene(context, _("Start afresh?"), text, answers)


def confirm_ending(context: Context) -> DialogScene:
    match = context.sitting.match

    def end() -> Route:
        match.end()
        return Route.PODIUM if match.game.rounds else Route.MENU

    text = _("The lowest total wins. An unfinished round doesn't count.")
    if not match.game.finished_rounds:
        text = _("No round is finished, so nobody wins and nothing is kept.")
    answers = {_("Keep playing"): never_mind, _("End the game"): end}
    return DialogScene(context, _("End the game?"), text, answers)


def leave_practice(context: Context) -> Route:
    return Route.TABLE if context.end_practice() else Route.MENU


def notice(context: Context, text: str) -> DialogScene:
    return DialogScene(context, _("Please note"), text, {_("OK"): never_mind})
