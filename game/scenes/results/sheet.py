"""The round-by-round score sheet."""

from pygame import Rect

from game.rules import Round
from game.scenes import routes
from game.scenes.results.scoreboard import (
    heading,
    scoreboard,
    sides_line,
    total_cells,
    total_headings,
)
from game.scenes.shared.context import Context
from game.scenes.shared.scene import FormScene
from game.ui.canvas import Canvas
from game.ui.content import Drawing, Label
from game.ui.layout import Node, Row
from game.ui.paging import Pages
from game.ui.pictures import Panel
from game.ui.text import Number
from game.ui.theme import Gap, Role, Size
from game.ui.widgets import Command, button_row

_PER_PAGE, _COLUMN_WIDTH, _RING = 8, 126, (104, 54)


class SheetScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._game = context.live.host.results
        self._pages = Pages(list(enumerate(self._game.rounds, 1)), _PER_PAGE, first=-1)

    def layout(self) -> Node:
        say, game, shown = self.say, self._game, self._pages.shown
        numbers = (heading(say("Round {n}", n=n), width=_COLUMN_WIDTH) for n, _ in shown)
        cells = [
            [*(_points(round_, seat) for _, round_ in shown), Node(grow=1), *total]
            for seat, total in enumerate(total_cells(game.standings, crowned=bool(shown)))
        ]
        note = (
            say("A ring marks who took the Papayoo.") if shown else say("No round is finished yet.")
        )
        players = self.context.live.host.results_cast.players
        sides = sides_line(say, players, game.standings) if game.rules.teams else None
        board = scoreboard(
            say,
            players,
            [*numbers, Node(), *total_headings(say)],
            cells,
            Row(Label(note, Size.CAPTION, Role.MUTED), sides, gap=Gap.LARGE),
            game.rules.teams,
        )
        commands: dict[str, Command] = {say("Done"): routes.Back}
        if self._pages.count > 1:
            commands |= {say("Earlier"): self._pages.previous, say("Later"): self._pages.next}
        return self.page(say("Score sheet"), board, button_row(commands))


def _points(round_: Round, seat: int) -> Node:
    def draw(canvas: Canvas, rect: Rect) -> None:
        if round_.papayoo in round_.taken(seat):
            canvas.draw(Panel(*_RING, None, Role.ACCENT), rect.center)
        points = round_.points[seat]
        canvas.draw(
            Number(str(points), Size.BUTTON, Role.TEXT if points else Role.GOOD), rect.center
        )

    return Drawing((_COLUMN_WIDTH, _RING[1]), draw)
