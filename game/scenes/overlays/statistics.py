"""Each player's statistics, and the past games, which open in the review."""

from collections.abc import Callable
from functools import partial

from game.match.record import RECORD_FORMAT, read_record
from game.rules import Limit
from game.scenes.context import Context
from game.scenes.dialog import notice
from game.scenes.scene import FormScene, Route
from game.storage.files import read_json
from game.storage.history import History, PastGame, Tally
from game.table.characters import portrait
from game.table.names import level_name, limit_text
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import LEFT, Art, Panel, icon
from game.ui.text import Number, Text
from game.ui.theme import CENTRE_X, Role
from game.ui.widgets import Button, Widget, box, button_row, draw_progress, draw_row
from game.words import _

_PER_PAGE = 8
_FIRST_Y, _PITCH = 254, 73
_COLUMNS = (700, 900, 1150, 1420, 1670)


def _row_y(row: int) -> float:
    return _FIRST_Y + row * _PITCH


class _GameRow(Button):
    def __init__(self, game: PastGame, row: int, on_press: Callable[[], object]) -> None:
        super().__init__(game.path.name, box(CENTRE_X, _row_y(row), 1688, _PITCH - 7), on_press)
        self._game = game

    def draw(self, canvas: Canvas, focused: bool) -> None:
        game, y = self._game, self.rect.centery
        draw_row(canvas, self.rect, focused)
        canvas.draw(Text(game.when.strftime(_("%Y-%m-%d %H:%M")), 30, Role.MUTED), (146, y), LEFT)
        canvas.draw(Text(limit_text(Limit(rounds=len(game.rounds))), 30), (470, y), LEFT)
        for index, seat in enumerate(game.seats):
            canvas.draw(portrait(seat.character, 58), (720 + index * 60, y))
        totals = game.totals
        winners = [
            seat.name for seat, n in zip(game.seats, totals, strict=True) if n == min(totals)
        ]
        canvas.draw(Art("crown", 48, 36), (1240, y))
        canvas.draw(Text(", ".join(winners), 34, Role.ACCENT, True, 490), (1280, y), LEFT)


class StatisticsScene(FormScene):
    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.store.flush()
        self.history = History(context.store.games_folder)
        self._past_games = False
        self._page = 0
        self._loaded = False
        self._lay_out(focus=-1)

    @property
    def _pages(self) -> int:
        entries = self.history.games if self._past_games else self.history.tallies
        return max(1, -(-len(entries) // _PER_PAGE))

    @property
    def _on_page(self) -> slice:
        return slice(self._page * _PER_PAGE, (self._page + 1) * _PER_PAGE)

    def _lay_out(self, focus: int) -> None:
        games = self.history.games[self._on_page] if self._past_games and self._loaded else []
        widgets: list[Widget] = [
            _GameRow(game, row, partial(self._review, game)) for row, game in enumerate(games)
        ]
        actions: dict[str, Callable[[], object]] = {}
        if self._pages > 1:
            actions = {_("Previous"): partial(self._turn, -1), _("Next"): partial(self._turn, 1)}
        actions[_("Players") if self._past_games else _("Past games")] = self._switch
        actions[_("Done")] = self.back
        self.form = Form(self.context.sound, [*widgets, *button_row(actions, 934, 340)], focus)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self._lay_out(focus=-3 if step > 0 else -4)

    def _switch(self) -> None:
        self._past_games, self._page = not self._past_games, 0
        self._lay_out(focus=-2)

    def _review(self, past: PastGame) -> None:
        try:
            game, seats = read_record(read_json(past.path, RECORD_FORMAT))
            if not game.finished_rounds:
                raise ValueError("no round is finished")
        except (OSError, ValueError) as error:
            text = _("{file} can't be read: {why}.").format(file=past.path.name, why=error)
            self.go(notice(self.context, text))
        else:
            self.context.reviewed = game, seats
            self.go(Route.REVIEW)

    def close(self) -> None:
        self.history.stop()

    @property
    def still(self) -> bool:
        return self._loaded

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._loaded and self.history.progress == 1:
            self._loaded = True
            self._lay_out(self.form.widgets.index(self.form.focus) - len(self.form.widgets))

    def draw(self, canvas: Canvas) -> None:
        history = self.history
        self.draw_title(canvas, _("Past games") if self._past_games else _("Statistics"), 88)
        canvas.draw(Panel(1728, 728, Role.PANEL, Role.BORDER, radius=36), (CENTRE_X, 508))
        if not self._loaded:
            draw_progress(canvas, (CENTRE_X - 200, 508), history.progress)
        elif not history.games:
            canvas.draw(portrait("coco", 240), (CENTRE_X, 440))
            canvas.draw(Text(_("Finish a game, and it will show here."), 40), (CENTRE_X, 630))
        elif self._past_games:
            canvas.draw(Text(_("Choose a game to review it."), 28, Role.MUTED), (CENTRE_X, 184))
        else:
            self._draw_tallies(canvas)
        footing = [f"{self._page + 1} / {self._pages}"] if self._pages > 1 else []
        if history.unreadable:
            footing.append(_("Files that can't be read: {n}").format(n=history.unreadable))
        canvas.draw(Text("  ·  ".join(footing), 28, Role.MUTED), (CENTRE_X, 836))
        self.form.draw(canvas, self.age)

    def _draw_tallies(self, canvas: Canvas) -> None:
        headings = (
            _("Games"),
            _("Wins"),
            _("A round, against par"),
            _("Papayoos"),
            _("Clean rounds"),
        )
        for heading, x in zip(headings, _COLUMNS, strict=True):
            canvas.draw(Text(heading, 28, Role.MUTED, max_width=290), (x, 184))
        for row, tally in enumerate(self.history.tallies[self._on_page]):
            self._draw_tally(canvas, tally, _row_y(row))

    def _draw_tally(self, canvas: Canvas, tally: Tally, y: float) -> None:
        player, over = tally.player, round(tally.over_par / tally.rounds)
        canvas.draw(Panel(1688, _PITCH - 7, Role.ROW, radius=22), (CENTRE_X, y))
        canvas.draw(
            icon("robot", 44, Role.MUTED) if player.level else portrait(player.character, 68),
            (170, y),
        )
        name = level_name(player.level) if player.level else player.name
        canvas.draw(
            Text(name, 36, Role.TEXT if player.human else Role.MUTED, True, 370), (226, y), LEFT
        )
        values = (
            tally.games,
            tally.wins,
            f"{over:+}" if over else "0",
            tally.papayoos,
            tally.clean_rounds,
        )
        for value, x in zip(values, _COLUMNS, strict=True):
            colour = Role.TEXT if isinstance(value, int) else Role.POINTS if over > 0 else Role.GOOD
            canvas.draw(Number(str(value), 38, colour), (x, y))
