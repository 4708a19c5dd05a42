"""The round-by-round score sheet."""

from collections.abc import Callable

from game.scenes.context import Context
from game.scenes.scene import FormScene
from game.scenes.scoreboard import TOTAL_X, Scoreboard
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel
from game.ui.text import Number, Text
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import button_row
from game.words import _

_PER_PAGE = 8
_FIRST_X, _PITCH = 520, 142


class SheetScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match = context.sitting.match
        self._game = match.game
        self._board = Scoreboard(match.seats)
        self._pages = max(1, -(-len(self._game.finished_rounds) // _PER_PAGE))
        self.page = self._pages - 1
        choices: dict[str, Callable[[], object]] = {_("Done"): self.back}
        if self._pages > 1:
            choices |= {_("Earlier"): lambda: self._turn(-1), _("Later"): lambda: self._turn(1)}
        self.form = Form(context.sound, button_row(choices, 934, 380))

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages

    def draw(self, canvas: Canvas) -> None:
        board, rounds = self._board, self._game.finished_rounds
        self.draw_title(canvas, _("Score sheet"), 88)
        board.draw(canvas)
        first = self.page * _PER_PAGE
        for column, round_ in enumerate(rounds[first : first + _PER_PAGE]):
            x = _FIRST_X + column * _PITCH
            board.draw_heading(canvas, _("Round {n}").format(n=first + column + 1), x, _PITCH - 10)
            for seat, points in enumerate(round_.points):
                at = x, board.row_y(seat)
                if round_.papayoo in round_.taken(seat):
                    canvas.draw(Panel(104, 54, None, Role.ACCENT), at)
                canvas.draw(Number(str(points), 38, Role.TEXT if points else Role.GOOD), at)
        board.draw_heading(canvas, _("Total"), TOTAL_X)
        board.draw_totals(canvas, self._game.totals, crowned=bool(rounds))
        note = _("A ring marks who took the Papayoo.") if rounds else _("No round is finished yet.")
        canvas.draw(Text(note, 28, Role.MUTED), (CENTRE_X, board.footing_y))
        self.form.draw(canvas, self.age)
