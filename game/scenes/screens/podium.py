"""The end of the game: everyone on a step, and equal totals on equal steps."""

from game.controls.actions import Action, Input
from game.match.awards import awards
from game.scenes.context import Context
from game.scenes.scene import FormScene, Route
from game.table.backdrop import draw_backdrop
from game.table.characters import Mood, idle_mood, portrait
from game.table.chart import ScoreChart
from game.table.effects import Effects
from game.table.names import points_text
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import arrival, sway
from game.ui.pictures import LEFT, RIGHT, Art, Glow, Panel
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, HEIGHT, Role
from game.ui.widgets import button_row
from game.words import _

_FLOOR = 604
_MEDALS = {1: Role.ACCENT, 2: Role.SILVER, 3: Role.BRONZE}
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
        rounds = tuple(round_.points for round_ in match.game.rounds)
        self._chart = ScoreChart(tuple(seat.character for seat in self._seats), rounds)
        self._awards = awards(match.game)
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
        canvas.draw(Panel(1300, 88, Role.PANEL, Role.ACCENT, line=4), (CENTRE_X, 98))
        canvas.draw(Text(self.summary, 60, Role.ACCENT, bold=True, max_width=1220), (CENTRE_X, 98))
        with canvas.shifted((0, 500 * (1 - arrival(self.age, 0.6, 0.5)))):
            canvas.draw(self._chart, (496, 756))
            self._draw_awards(canvas)
        if self.age >= _CEREMONY_SECONDS:
            self.form.draw(canvas, self.age - _CEREMONY_SECONDS)

    def _draw_awards(self, canvas: Canvas) -> None:
        canvas.draw(Panel(908, 246, Role.PANEL, Role.BORDER, radius=28), (1370, 756))
        for index, award in enumerate(self._awards):
            y, player = 756 + (index - (len(self._awards) - 1) / 2) * 56, self._seats[award.seat]
            canvas.draw(Text(award.title, 30, Role.ACCENT, True, 270), (940, y), LEFT)
            canvas.draw(portrait(player.character, 54), (1246, y))
            canvas.draw(Text(player.name, 30, player.character, True, 190), (1280, y), LEFT)
            canvas.draw(Text(award.reason, 28, Role.MUTED, max_width=320), (1802, y), RIGHT)

    def _draw_step(self, canvas: Canvas, seat: int, x: float, width: int) -> None:
        player, rank = self._seats[seat], self.ranks[seat]
        height = {1: 236, 2: 204, 3: 178}.get(rank, 172 - 3 * rank)
        entered = arrival(self.age, 0.6 * (1 - rank / len(self._seats)), 0.45)
        if not entered:
            return
        floor = _FLOOR - 90 * (1 - entered)
        top, ink = floor - height, Role.ON_LIGHT if rank in _MEDALS else Role.TEXT
        step = Panel(
            width, height, _MEDALS.get(rank, Role.CONTROL), Role.OUTLINE, radius=22, depth=12
        )
        canvas.draw(step, (x, top + height / 2))
        canvas.draw(Text(str(rank), min(96, height - 104), ink, True), (x, top + height / 2 - 44))
        canvas.draw(Panel(width - 20, 44, Role.PANEL, radius=16), (x, floor - 72))
        name = Text(player.name, 32, player.character, bold=True, max_width=width - 36)
        canvas.draw(name, (x, floor - 72))
        points = Text(points_text(self._totals[seat]), 30, ink, bold=True, max_width=width - 20)
        canvas.draw(points, (x, floor - 26))
        mood: Mood = "ouch" if rank == max(self.ranks) else idle_mood(player.character, self.age)
        y = top - 68
        if rank == 1:
            canvas.draw(Glow(110, 110, Role.ACCENT, spread=60, strength=0.6), (x, y))
            mood, y = "happy", y - 18 * abs(sway(self.age * 4))
        canvas.draw(portrait(player.character, 154, mood), (x, y))
        if rank == 1:
            canvas.draw(Art("crown", 76, 57), (x, y - 92))
