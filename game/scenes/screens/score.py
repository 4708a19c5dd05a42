"""After a round: the penalty cards that each player took, counted up to the check of 250."""

from collections.abc import Callable, Sequence

from game.controls.actions import Action, Input
from game.rules import Card, Phase
from game.rules.cards import ROUND_POINTS, points_in
from game.scenes.context import Context
from game.scenes.dialog import confirm_ending, leave_practice
from game.scenes.scene import FormScene, Route
from game.scenes.scoreboard import TOTAL_X, Scoreboard
from game.table.card_art import CardChip
from game.table.effects import Effects
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import Pulse, Script, ScriptQueue
from game.ui.pictures import LEFT, RIGHT, icon
from game.ui.prompts import Prompt
from game.ui.text import Number, Text
from game.ui.theme import Role
from game.ui.widgets import button_row
from game.words import _

_CARDS_X, _CARDS_WIDTH = 470, 800
_ROUND_X, _BEFORE_X = 1380, 1546
_SETTLING_SECONDS = 0.35


class ScoreScene(FormScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._match = context.sitting.match
        self._practice = context.sitting.practice
        self._round = round_ = self._match.game.round
        self._board = Scoreboard(self._match.seats)
        self._penalties = [
            sorted(filter(self._cost, round_.taken(seat)), key=self._cost)
            for seat in range(round_.players)
        ]
        self._counted: list[list[Card]] = [[] for _ in self._penalties]
        self._latest, self._landed = 0, Pulse(0.18)
        self._effects = Effects()
        self._script = ScriptQueue()
        self._script.add(self._count())
        self.form = Form(context.sound, button_row(self._choices(), 934, 380))

    def _cost(self, card: Card) -> int:
        return card.points(self._round.papayoo)

    def _choices(self) -> dict[str, Callable[[], object]]:
        review: dict[str, Callable[[], object]] = {_("Review"): self._review}
        if self._practice:
            return {_("Carry on"): lambda: self.go(leave_practice(self.context)), **review}
        review[_("Score sheet")] = lambda: self.go(Route.SHEET)
        if self._match.game.phase is Phase.OVER:
            return {_("See who won"): lambda: self.go(Route.PODIUM), **review}
        return {
            _("Next round"): self._next_round,
            **review,
            _("End here"): lambda: self.go(confirm_ending(self.context)),
        }

    def _review(self) -> None:
        self.context.reviewed = self._match.game, self._match.seats
        self.go(Route.REVIEW)

    @property
    def counting(self) -> bool:
        return self._script.busy

    @property
    def summary(self) -> str:
        return _("The round is over")

    @property
    def can_carry_on(self) -> bool:
        return not self.counting and not self.destination

    def carry_on(self) -> None:
        self.form.widgets[0].press(None)

    def _count(self) -> Script:
        yield 0.45
        so_far = 0
        for seat, cards in enumerate(self._penalties):
            for card in cards:
                self._counted[seat].append(card)
                self._latest = seat
                self._landed.fire()
                so_far += self._cost(card)
                self.context.sound.count(so_far / ROUND_POINTS)
                yield 0.3 if card == self._round.papayoo else 0.085
            yield 0.12 if cards else 0
        self.context.sound.play("total")
        self._effects.sparks((_ROUND_X, self._board.footing_y), Role.ACCENT, 14)
        yield _SETTLING_SECONDS

    def _next_round(self) -> None:
        self._match.deal()
        self.go(Route.DEAL)

    def back(self) -> None:
        self.go(Route.PAUSE)

    def handle(self, event: Input) -> None:
        if not self.counting or event.action in (Action.BACK, Action.PAUSE):
            super().handle(event)
        elif event.action in (Action.CONFIRM, Action.PRESS):
            while self._counted != self._penalties:
                self._script.update(0.05)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._script.update(dt * self.context.speed)
        self._landed.update(dt)
        self._effects.update(dt)
        goes_on = self._match.game.phase is not Phase.OVER and not self.destination
        if goes_on and self.context.unclaimed_seats():
            self.go(Route.CLAIM)

    def prompts(self) -> list[Prompt]:
        confirm = _("Hurry") if self.counting else _("Select")
        return [(Action.CONFIRM, confirm), (Action.PAUSE, _("Pause"))]

    def draw_under_overlay(self, canvas: Canvas) -> None:
        self.context.sitting.table.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        game, board = self._match.game, self._board
        canvas.frosted(self, lambda: self.draw_under_overlay(canvas))
        self.draw_title(canvas, self.context.sitting.table.title, 88)
        board.draw(canvas)
        canvas.draw(Text(_("Cards taken"), 28, Role.MUTED), (_CARDS_X - 24, board.heading_y), LEFT)
        board.draw_heading(canvas, _("This round"), _ROUND_X)
        points = [points_in(cards, self._round.papayoo) for cards in self._counted]
        before = [total - now for total, now in zip(game.totals, self._round.points, strict=True)]
        if not self._practice:
            self._draw_column(canvas, _("Before"), before)
            board.draw_heading(canvas, _("Total"), TOTAL_X)
            totals = [earlier + now for earlier, now in zip(before, points, strict=True)]
            board.draw_totals(canvas, totals, crowned=not self.counting)
        elif self._practice.first_time:
            self._draw_column(canvas, _("First time"), self._practice.first_time)
        for seat in range(game.players):
            self._draw_row(canvas, seat, points[seat])
        self._draw_check(canvas, sum(points))
        self._effects.draw(canvas)
        if not self.counting:
            self.form.draw(canvas)

    def _draw_column(self, canvas: Canvas, heading: str, values: Sequence[int]) -> None:
        self._board.draw_heading(canvas, heading, _BEFORE_X)
        for seat, value in enumerate(values):
            canvas.draw(Number(str(value), 34, Role.MUTED), (_BEFORE_X, self._board.row_y(seat)))

    def _draw_row(self, canvas: Canvas, seat: int, points: int) -> None:
        y, cards = self._board.row_y(seat), self._counted[seat]
        size = 1 if self._board.pitch < 100 else 1.25
        step = min(52 * size, _CARDS_WIDTH / max(1, len(self._penalties[seat]) - 1))
        bump = self._landed.bump * (seat == self._latest)
        for index, card in enumerate(cards):
            at = _CARDS_X + index * step, y - 14 * bump * (card == cards[-1])
            canvas.draw(CardChip(card, card == self._round.papayoo, size), at)
        if not self._penalties[seat] and not self.counting:
            canvas.draw(Text(_("Clean round!"), 34, Role.GOOD, bold=True), (_CARDS_X - 24, y), LEFT)
        number = Number(f"+{points}" if points else "0", 46, Role.POINTS if points else Role.MUTED)
        canvas.draw(number, (_ROUND_X, y - 6 * bump))

    def _draw_check(self, canvas: Canvas, counted: int) -> None:
        y, complete = self._board.footing_y, counted == ROUND_POINTS
        label = Text(_("Every round adds up to 250"), 28, Role.MUTED)
        canvas.draw(label, (_ROUND_X - 80, y), RIGHT)
        canvas.draw(Number(str(counted), 40, Role.GOOD if complete else Role.TEXT), (_ROUND_X, y))
        if complete:
            canvas.draw(icon("check", 36, Role.GOOD), (_ROUND_X + 70, y))
