"""What deal, discard and play have in common: one table, running, with a hand along the bottom."""

from collections.abc import Hashable
from functools import partial

from game.controls.actions import Action, Input
from game.controls.runs import HARMLESS
from game.devices import DESK, Device
from game.rules import Phase
from game.scenes import routes
from game.scenes.play.hand_input import HandInput
from game.scenes.play.hand_privacy import HandPrivacy
from game.scenes.routes import Route
from game.scenes.shared.context import Context
from game.scenes.shared.scene import Scene
from game.ui.canvas import Canvas
from game.ui.prompts import Prompt

_NOT_PRESSES = (Action.POINT, Action.RELEASE, Action.TEXT)
_ENDS_A_LOOK = (Action.CONFIRM, Action.PRESS, Action.BACK, Action.LOOK)


class TableScene(Scene):
    prompts_in_column = True
    stage: Phase  # it lasts for as long as the table shows this

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.live = context.live
        self.host, self.table = self.live.host, self.live.table
        self.hand_input = HandInput(context.sound)
        self.privacy = HandPrivacy(context)

    def enter(self) -> None:
        self.privacy.apply()
        self.table.banner.show(None)  # an earlier scene's may speak of a hand

    @property
    def prompt_device(self) -> Device | None:
        seat = self.privacy.seat
        return self.host.roster.devices.get(seat) if self.live.shared and seat is not None else None

    def question(self, device: Device) -> Hashable:
        return HARMLESS if self.privacy.looker is None else (self, self.privacy.looker)

    def handle(self, event: Input) -> Route | None:
        if event.action is not Action.POINT:
            self.live.follow(event.device)
        privacy = self.privacy
        if event.action is Action.PAUSE or (event.action, event.device) == (Action.BACK, DESK):
            self.context.sound.play("back")
            return routes.Pause()
        if privacy.looker is not None:
            holding = event.action is Action.LOOK and privacy.by_holding
            if (
                event.action in _ENDS_A_LOOK
                and not holding
                and self.live.owns(event.device, privacy.looker)
            ):
                privacy.hide()
            return None
        if event.action is Action.RECALL and self.table.state.last_trick:
            return routes.LastTrick()
        return self.handle_at_table(event)

    def handle_at_table(self, event: Input) -> Route | None:
        """With nothing to decide, a player can still browse the hand, and any press hurries."""
        if event.action is Action.LOOK:
            return self.ask_for_a_look(event.device)
        if event.action not in _NOT_PRESSES:
            self.live.director.hurry()
        if self.table.hand and not self.live.shared:
            self.hand_input.browse(self.table.hand, event)
        return None

    def ask_for_a_look(self, device: Device) -> Route | None:
        say, seats = self.say, self.host.roster.seats_of(device) if self.live.shared else []
        if len(seats) > 1:
            answers = {self.table.names[seat]: partial(self._look, seat) for seat in seats}
            text = say("Everyone else should look away.")
            return routes.Dialog(say("Whose cards?"), text, answers, only=device)
        if seats:
            self._look(seats[0])
        return None

    def _look(self, seat: int) -> Route:
        self.context.sound.play("flip")
        if seat == self.privacy.called:
            self.privacy.show()
        else:
            self.privacy.look(seat)
        return routes.Back()

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if self.host.roster.unclaimed(self.context.controls.devices):
            return routes.Claim()
        self.privacy.update(dt)
        if self.privacy.looker is not None:
            # The others are looking away, so nothing happens for them to miss.
            self.table.update(dt)
            return None
        self.live.director.update(dt * self.context.speed)
        self.privacy.apply()  # a new round lays the table out afresh
        if self.live.director.busy:
            return None
        if self.live.stage is not self.stage:
            return routes.Table()
        self.wait_for_moves()
        return None

    def wait_for_moves(self) -> None:
        """The table has shown everything that has happened."""

    def cover(self) -> None:
        if self.table.hand:
            self.hand_input.cancel(self.table.hand)
        self.privacy.hide()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)

    def prompts(self) -> list[Prompt]:
        say = self.say
        pause = (Action.PAUSE, say("Skip") if self.host.scenario.script else say("Pause"))
        if self.privacy.looker is not None:
            holding = self.privacy.by_holding
            return [(Action.LOOK, say("Hold")) if holding else (Action.CONFIRM, say("Hide")), pause]
        recall = [(Action.RECALL, say("Last trick"))] if self.table.state.last_trick else []
        return [*self.own_prompts(), *recall, pause]

    def own_prompts(self) -> list[Prompt]:
        may_look = self.live.shared and self.host.roster.at_screen
        look = [(Action.LOOK, self.say("My cards"))] if may_look else []
        return [(Action.CONFIRM, self.say("Hurry")), *look]
