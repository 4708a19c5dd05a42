"""What deal, discard and play have in common: one table, running, with a hand along the bottom."""

from functools import partial

from game.controls.actions import DESK, Action, Device, Input
from game.scenes.context import Context
from game.scenes.curtain import Curtain
from game.scenes.dialog import DialogScene
from game.scenes.hand_input import HandInput
from game.scenes.scene import Route, Scene
from game.ui.canvas import Canvas
from game.ui.prompts import Prompt
from game.words import _

_NOT_PRESSES = (Action.POINT, Action.RELEASE, Action.TEXT)
_ENDS_A_LOOK = (Action.CONFIRM, Action.PRESS, Action.BACK, Action.LOOK)


class TableScene(Scene):
    prompts_in_column = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sitting = context.sitting
        self.match = self.sitting.match
        self.table = self.sitting.table
        self.hand_input = HandInput(context.sound)
        self.curtain = Curtain(context)
        self.curtain.apply()
        if not self.sitting.director.busy:
            self.table.banner.say(None)  # an earlier scene's may speak of a hand

    @property
    def prompt_device(self) -> Device | None:
        seat = self.curtain.seat
        return self.sitting.owners.get(seat) if self.sitting.shared and seat is not None else None

    @property
    def summary(self) -> str:
        # The banner of someone at the screen may speak of their hand.
        seat = self.curtain.seat
        if seat is not None:
            return _("Still choosing: {names}").format(names=self.match.seats[seat].name)
        return self.table.banner.message.text if self.table.banner.message else ""

    def handle(self, event: Input) -> None:
        if event.action is not Action.POINT:
            self.sitting.follow(event.device)
        looker = self.curtain.looker
        if event.action is Action.PAUSE or (event.action, event.device) == (Action.BACK, DESK):
            self.context.sound.play("back")
            self.go(Route.PAUSE)
        elif looker is not None:
            ends = event.action in _ENDS_A_LOOK and not self.curtain.deaf
            holding = event.action is Action.LOOK and self.curtain.by_holding
            if ends and not holding and self.sitting.owns(event.device, looker):
                self.curtain.close()
        elif event.action is Action.RECALL and self.table.last_trick:
            self.go(Route.LAST_TRICK)
        else:
            self.handle_at_table(event)

    def handle_at_table(self, event: Input) -> None:
        """With nothing to decide, a player can still browse the hand, and any press hurries."""
        if event.action is Action.LOOK:
            self.ask_for_a_look(event.device)
        elif event.action not in _NOT_PRESSES:
            self.sitting.director.hurry()
        if self.table.hand and not self.sitting.shared:
            self.hand_input.browse(self.table.hand, event)

    def ask_for_a_look(self, device: Device) -> None:
        seats = self.sitting.seats_of(device) if self.sitting.shared else []
        if len(seats) == 1:
            self._look(seats[0])
        elif seats:
            answers = {self.match.seats[seat].name: partial(self._look, seat) for seat in seats}
            text = _("Everyone else should look away.")
            self.go(DialogScene(self.context, _("Whose cards?"), text, answers, only=device))

    def _look(self, seat: int) -> Route:
        self.context.sound.play("flip")
        if seat == self.curtain.called:
            self.curtain.open()
        else:
            self.curtain.look(seat)
        return Route.BACK

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.context.unclaimed_seats():
            self.go(Route.CLAIM)
            return
        self.sitting.thinker.think()
        self.curtain.update(dt)
        if self.curtain.looker is not None:
            # The others are looking away, so nothing happens for them to miss.
            self.table.update(dt)
            return
        self.sitting.director.update(dt * self.context.speed)
        if not self.sitting.director.busy:
            self.proceed()

    def proceed(self) -> None:
        """The table has shown everything that has happened."""
        self.go(Route.TABLE)

    def cover(self) -> None:
        if self.table.hand:
            self.hand_input.cancel(self.table.hand)
        self.curtain.close()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)

    def prompts(self) -> list[Prompt]:
        pause = (Action.PAUSE, _("Skip") if self.sitting.lesson else _("Pause"))
        if self.curtain.looker is not None:
            holding = self.curtain.by_holding
            return [(Action.LOOK, _("Hold")) if holding else (Action.CONFIRM, _("Hide")), pause]
        recall = [(Action.RECALL, _("Last trick"))] if self.table.last_trick else []
        return [*self.own_prompts(), *recall, pause]

    def own_prompts(self) -> list[Prompt]:
        look = (
            [(Action.LOOK, _("My cards"))] if self.sitting.shared and self.sitting.at_screen else []
        )
        return [(Action.CONFIRM, _("Hurry")), *look]
