"""A seat with nobody at its controls: its pad has dropped out, or the game was just resumed."""

from dataclasses import replace

from game.controls.actions import DESK, Action, Input
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.table.characters import idle_mood, portrait
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.prompts import Prompt
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import box, button_row
from game.words import _

_GUARD = 0.5  # so that a doubled press never takes the next seat too


class ClaimScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sitting = context.sitting
        self._press = Input(DESK, Action.PRESS)
        self._next_seat()

    def _next_seat(self) -> None:
        unclaimed = self.context.unclaimed_seats()
        if not unclaimed:
            self.go(Route.BACK)
            return
        self.seat, self.age, self._refused = unclaimed[0], 0, False
        self._dropped = self.seat in self._sitting.owners
        choices = {
            _("That's me"): self._claim,
            _("Let a bot play"): self._hand_to_bot,
            _("Players"): lambda: self.go(Route.PLAYERS),
            _("Menu"): lambda: self.go(Route.MENU),
        }
        self.form = Form(self.context.sound, button_row(choices, 800, 320))

    def _claim(self, sharing: bool = False) -> None:
        # Another player's tapping must not take over a hand by accident.
        busy = self._sitting.seats_of(self._press.device) and self._press.action is not Action.PRESS
        if self._dropped and busy and not sharing:
            self._refused = True
            return
        self._sitting.owners[self.seat] = self._press.device
        self.context.sound.play("join")
        self._next_seat()

    def _hand_to_bot(self) -> None:
        seats = list(self._sitting.match.seats)
        seats[self.seat] = replace(seats[self.seat], level="normal")
        self._sitting.owners.pop(self.seat, None)
        self._sitting.reseat(tuple(seats), self._sitting.owners)
        self._next_seat()

    def handle(self, event: Input) -> None:
        if self.age < _GUARD:
            return
        self._press = event
        if event.action is Action.RECALL and self._refused:
            self._claim(sharing=True)
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.destination and self.seat not in self.context.unclaimed_seats():
            self._next_seat()

    def prompts(self) -> list[Prompt]:
        share = [(Action.RECALL, _("Share it"))] if self._refused else []
        return [*share, (Action.CONFIRM, _("Select"))]

    def draw(self, canvas: Canvas) -> None:
        player = self._sitting.match.seats[self.seat]
        title = _("{name}'s pad has dropped out") if self._dropped else _("Who is {name}?")
        text = _("Choose “That's me” with the pad, mouse or keyboard that {name} will use.")
        canvas.draw(Panel(1440, 740, Role.PANEL, Role.BORDER, radius=40), (CENTRE_X, 520))
        self.draw_title(canvas, title.format(name=player.name), 240, width=1340)
        mood = "ouch" if self._dropped else idle_mood(player.character, self.age)
        canvas.draw(portrait(player.character, 280, mood), (CENTRE_X, 460))
        if self._refused:
            busy = _("That device already has a seat. Use a free one, or share it.")
            canvas.paragraph(busy, box(CENTRE_X, 676, 1340, 130), colour=Role.WARNING)
        else:
            canvas.paragraph(text.format(name=player.name), box(CENTRE_X, 676, 1340, 130))
        self.form.draw(canvas, self.age)
