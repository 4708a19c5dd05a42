"""The start of a run: its first charm, its difficulty, or a friend's code."""

from collections.abc import Hashable

from msgspec.structs import replace

from game.common.devices import Device, Phone
from game.engine.input.actions import Action, Input
from game.engine.render.canvas import Canvas
from game.engine.theme import Gap, Role, Size
from game.engine.widgets.address_pad import CodePad
from game.engine.widgets.buttons import Command
from game.engine.widgets.content import Drawing, Label
from game.engine.widgets.layout import START, Column, Node
from game.engine.widgets.prompts import Prompt
from game.match.roster import Seat, hands_for, shared
from game.modes.run.code import RunCode
from game.modes.run.marks import fresh_code, hardest_open
from game.modes.run.mode import RunMode
from game.modes.run.run import Run
from game.net.remote import Remote
from game.scenes import routes
from game.scenes.routes import Route
from game.scenes.run.figures import draw_scenery
from game.scenes.run.picker import CharmPicker
from game.scenes.shared.context import Context
from game.scenes.shared.games import ready_party
from game.scenes.shared.scene import FormScene
from game.session.saving import RUN
from game.text.language import Language
from game.text.run import difficulty_name

_PICKS_TOP = 236
_PAD_SIZE, _LONGEST_CODE = (1100, 420), 12


class NewRunScene(FormScene):
    shows_party = True  # or the notice of who has joined would cover the one line of rules

    def __init__(self, context: Context, route: routes.NewRun) -> None:
        super().__init__(context)
        progress, household = context.progress, context.people.players
        self._borrowed, self._hardest = bool(route.code), hardest_open(progress, household)
        self._code = route.code or fresh_code(progress, household, context.session.luck.runs)
        self._hands: list[Seat] = []

    def enter(self) -> None:
        ready_party(self.context)
        self._follow_party()

    def _follow_party(self) -> None:
        """Give the hands to whoever is here. If their number changes, all pick afresh."""
        seats, before = self.context.party.seats or ready_party(self.context), len(self._hands)
        held = {seat.player.identity: seat for seat in seats}
        self._hands = [shared([held[n.identity] for n in hand.pair]) for hand in hands_for(seats)]
        if len(self._hands) != before:
            self._begin()

    def _begin(self) -> None:
        run = Run.begin(self._code, len(self._hands), self._borrowed)
        self._picker = CharmPicker(
            self.context.sound, _PICKS_TOP, run, lambda: self._hands, lambda: self.say
        )

    @property
    def _may_change_difficulty(self) -> bool:
        return self._hardest > 1 and not self._borrowed

    def _change_difficulty(self) -> None:
        self._code = replace(self._code, difficulty=self._code.difficulty % self._hardest + 1)
        self.context.sound.play("move")
        self._begin()

    def layout(self) -> Node:
        say = self.say
        aim = say("Hit rivals with your Payoos to score. The points that you take cost health.")
        terms = say("Difficulty {name}", name=difficulty_name(say, self._code.difficulty))
        if self._code.difficulty > 1:
            terms += " · " + say("Less health, higher targets")
        if self._borrowed:
            terms += " · " + say("A friend's run: it sets no high score")
        return Column(
            self.title(say("Pick your first charm")),
            Label(aim, Size.NAME, bold=True),
            Label(terms * (self._hardest > 1 or self._borrowed), Size.CAPTION, Role.GOOD, True),
            Node(grow=1),
            self._picker.footer(),
            gap=Gap.HAIR * 2,
            justify=START,
            grow=1,
        )

    def question(self, device: Device) -> Hashable:
        return self, self._picker.hand_of(device)

    def remote_for(self, say: Language, phone: Phone) -> Remote:
        extras: dict[str, Command] = {say("Back"): self.back}
        if self._may_change_difficulty:
            name = difficulty_name(say, self._code.difficulty)
            extras[say("Difficulty {name}", name=name)] = self._change_difficulty
        return Remote(self.name, *self._picker.remote(say, phone), extras=extras)

    def handle(self, event: Input) -> Route | None:
        if event.action is Action.BACK and any(self._picker.run.charms):
            self._picker.unpick(event.device)  # and nobody's slip throws the others' picks away
            return None
        if event.action in (Action.BACK, Action.PAUSE):
            return super().handle(event)
        if event.action is Action.HINT:
            return routes.RunCodeEntry()
        if event.action is Action.RECALL and self._may_change_difficulty:
            self._change_difficulty()
        self._picker.handle(event)
        return None

    def back(self) -> Route:
        return routes.Shelf(RUN)

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self._follow_party()
        self._picker.update(dt)
        if self._picker.run.picking:
            return None
        return routes.Start(
            RunMode(self._picker.run.taking(0), hands_for(ready_party(self.context)))
        )

    def prompts(self) -> list[Prompt]:
        difficulty = [(Action.RECALL, self.say("Difficulty"))] * self._may_change_difficulty
        return [*difficulty, (Action.HINT, self.say("Enter a code")), *super().prompts()]

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, 0)
        super().draw(canvas)
        self._picker.draw(canvas, self.age)


class CodeScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pad = CodePad(context.sound, "", _LONGEST_CODE, self._finish)
        self._code: RunCode | None = None
        self._problem = ""

    def layout(self) -> Node:
        problem = Label(self._problem, Size.CAPTION, Role.WARNING, width=_PAD_SIZE[0])
        return self.panel(self.say("A friend's run"), Drawing(_PAD_SIZE, self._pad.draw), problem)

    def handle(self, event: Input) -> Route | None:
        if event.action in (Action.BACK, Action.PAUSE) and not event.text:
            return super().handle(event)
        self._pad.handle(event)
        return routes.NewRun(self._code) if self._code else None

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, self.say("Select")), (Action.BACK, self.say("Cancel"))]

    def _finish(self, text: str) -> None:
        try:
            self._code = RunCode.parse(text)
        except ValueError:
            self._problem = self.say("That is not a run's code. Check its six letters and digits.")
            self.context.sound.play("refuse")
