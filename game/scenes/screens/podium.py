"""The end of the game: everyone on a step, and equal totals on equal steps."""

import math

from game.controls.actions import Action, Input
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.table.backdrop import draw_backdrop
from game.table.characters import COLOURS, Mood, idle_mood, portrait
from game.table.effects import Effects
from game.table.names import points_text
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import arrival
from game.ui.pictures import Art, Glow, Panel
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, CREAM, GOLD, GRAPE, HEIGHT, INK
from game.ui.widgets import button_row
from game.words import _

_FLOOR = 836
_MEDALS = {1: GOLD, 2: "#dcdcf0", 3: "#eda267"}
_CONFETTI_PER_SECOND = 22
_CEREMONY_SECONDS = 1.2


class PodiumScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match = context.sitting.match
        self._seats, self._totals = match.seats, match.game.totals
        self.ranks = [1 + sum(other < total for other in self._totals) for total in self._totals]
        best_first = sorted(range(len(self._seats)), key=self._totals.__getitem__)
        self._left_to_right = best_first[1::2][::-1] + best_first[::2]
        self._effects = Effects()
        self._confetti_dropped = 0
        choices = {
            _("Rematch"): self._rematch,
            _("Score sheet"): lambda: self.go(Route.SHEET),
            _("Menu"): self.back,
        }
        self.form = Form(context.sound, button_row(choices, 934, 380))
        context.store.retire_save()
        context.sound.play("fanfare")

    @property
    def summary(self) -> str:
        names = [seat.name for seat, rank in zip(self._seats, self.ranks, strict=True) if rank == 1]
        if len(names) == 1:
            return _("{name} wins!").format(name=names[0])
        if len(names) == 2:
            return _("{one} and {other} share the win!").format(one=names[0], other=names[1])
        return _("{n} players share the win!").format(n=len(names))

    def _rematch(self) -> None:
        sitting = self.context.sitting
        self.context.start(sitting.rematch(), sitting.owners)
        self.go(Route.DEAL)

    def back(self) -> None:
        self.go(Route.MENU)

    def handle(self, event: Input) -> None:
        # Someone tapping through the score must still get to see who won.
        if self.age >= _CEREMONY_SECONDS:
            super().handle(event)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Select")), (Action.BACK, _("Menu"))]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._effects.update(dt)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.age * 4)
        while self._confetti_dropped < self.age * _CONFETTI_PER_SECOND:
            self._confetti_dropped += 1
            self._effects.confetti(canvas.extent[0], (HEIGHT - canvas.extent[1]) / 2)
        self._effects.draw(canvas)
        pitch = min(290, 1720 // len(self._seats))
        for position, seat in enumerate(self._left_to_right):
            x = CENTRE_X + (position - (len(self._seats) - 1) / 2) * pitch
            self._draw_step(canvas, seat, x, pitch - 14)
        canvas.draw(Panel(1300, 108, INK, GOLD, line=4), (CENTRE_X, 112))
        canvas.draw(Text(self.summary, 72, GOLD, bold=True, max_width=1220), (CENTRE_X, 112))
        if self.age >= _CEREMONY_SECONDS:
            self.form.draw(canvas, self.age - _CEREMONY_SECONDS)

    def _draw_step(self, canvas: Canvas, seat: int, x: float, width: int) -> None:
        player, rank = self._seats[seat], self.ranks[seat]
        height = {1: 370, 2: 305, 3: 255}.get(rank, 258 - 12 * rank)
        entered = arrival(self.age, 0.6 * (1 - rank / len(self._seats)), 0.45)
        if not entered:
            return
        top = _FLOOR - height - 90 * (1 - entered)
        ink = INK if rank in _MEDALS else CREAM
        step = Panel(width, height, _MEDALS.get(rank, GRAPE), INK, radius=22, depth=12)
        canvas.draw(step, (x, top + height / 2))
        canvas.draw(
            Text(str(rank), 96 if rank in _MEDALS else 54, ink, True), (x, top + height / 2 - 46)
        )
        canvas.draw(Panel(width - 20, 46, INK, radius=16), (x, top + height - 76))
        name = Text(player.name, 34, COLOURS[player.character], bold=True, max_width=width - 36)
        canvas.draw(name, (x, top + height - 76))
        points = Text(points_text(self._totals[seat]), 32, ink, bold=True, max_width=width - 20)
        canvas.draw(points, (x, top + height - 28))
        mood: Mood = "ouch" if rank == max(self.ranks) else idle_mood(player.character, self.age)
        size = min(220, width) if rank == 1 else 170
        y = top - size / 2 + 8
        if rank == 1:
            canvas.draw(Glow(size * 0.7, size * 0.7, GOLD, spread=70, strength=0.6), (x, y))
            mood, y = "happy", y - 24 * abs(math.sin(self.age * 4))
        canvas.draw(portrait(player.character, size, mood), (x, y))
        if rank == 1:
            canvas.draw(Art("crown", 100, 75), (x, y - size / 2 - 14))
