"""What deal, discard and play have in common: one table, running, with a hand along the bottom."""

from game.controls.actions import DESK, Action, Input
from game.scenes.context import Context
from game.scenes.hand_input import HandInput
from game.scenes.scene import Route, Scene
from game.ui.canvas import Canvas
from game.ui.prompts import Prompt
from game.words import _

_NOT_PRESSES = (Action.POINT, Action.RELEASE, Action.TEXT)


class TableScene(Scene):
    prompts_in_column = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sitting = context.sitting
        self.match = self.sitting.match
        self.table = self.sitting.table
        self.hand_input = HandInput(context.sound)
        self.spread_hand()

    def spread_hand(self) -> None:
        sitting = self.sitting
        self.table.spread(None if sitting.shared else sitting.bottom_seat, face_up=True)

    def handle(self, event: Input) -> None:
        if event.action is Action.PAUSE or (event.action, event.device) == (Action.BACK, DESK):
            self.context.sound.play("back")
            self.go(Route.PAUSE)
        elif event.action is Action.RECALL and self.table.last_trick:
            self.go(Route.LAST_TRICK)
        else:
            self.handle_at_table(event)

    def handle_at_table(self, event: Input) -> None:
        """With nothing to decide, a player can still browse the hand, and any press hurries."""
        if event.action not in _NOT_PRESSES:
            self.sitting.director.hurry()
        if self.table.hand and self.table.hand.face_up:
            self.hand_input.browse(self.table.hand, event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.sitting.thinker.think()
        self.sitting.director.update(dt * self.context.speed)
        if not self.sitting.director.busy:
            self.proceed()
        self.spread_hand()

    def proceed(self) -> None:
        """The table has shown everything that has happened."""
        self.go(Route.TABLE)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)

    def prompts(self) -> list[Prompt]:
        recall = [(Action.RECALL, _("Last trick"))] if self.table.last_trick else []
        return [*self.own_prompts(), *recall, (Action.PAUSE, _("Pause"))]

    def own_prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Hurry"))]
