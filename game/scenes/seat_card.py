"""One seat in the set-up: its character, its name and who plays it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controls.actions import Input
from game.match.seats import CHARACTERS, MAX_NAME_LENGTH, Seat, default_name
from game.scenes.context import Context
from game.scenes.seating import Seating
from game.table.characters import idle_mood, portrait
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import sway
from game.ui.name_pad import NamePad
from game.ui.pictures import Glow, Panel
from game.ui.text import Text
from game.ui.theme import Point, Role
from game.ui.widgets import Chooser, Widget, box, draw_arrows, draw_row
from game.words import _

_ROWS = ((162, 216), (306, 60), (372, 56))  # each one's middle and height


class _PortraitChooser(Chooser[str]):
    clock = 0.0

    def draw(self, canvas: Canvas, focused: bool) -> None:
        character, (x, y) = self._get(), self.rect.center
        if focused:
            draw_row(canvas, self.rect, focused)
        size = min(190, self.rect.width - 44)
        canvas.draw(Panel(size * 0.84, size * 0.84, character), (x, y + 4))
        mood = "happy" if focused else idle_mood(character, self.clock)
        hop = 18 * self.pop.bump + 3 * sway(self.clock * 3 + x)
        canvas.draw(portrait(character, size, mood), (x, y - hop))
        draw_arrows(canvas, self.rect, Role.ACCENT if focused else Role.MUTED)


class _NameChooser(Chooser[str]):
    """Left and right go through the names of earlier players; a press spells a new one."""

    spell: Callable[[], None]

    @property
    def _has_arrows(self) -> bool:
        return len(self._options()) > 1

    def press(self, at: Point | None) -> None:
        if at and self._has_arrows and abs(at[0] - self.rect.centerx) > self.rect.width / 2 - 36:
            super().press(at)
        else:
            self.spell()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_row(canvas, self.rect, focused)
        room = self.rect.width - (66 if self._has_arrows else 20)
        canvas.draw(
            Text(self.words, 36, Role.ACCENT if focused else Role.TEXT, True, room),
            self.rect.center,
        )
        if self._has_arrows:
            draw_arrows(canvas, self.rect, Role.ACCENT if focused else Role.MUTED)


class SeatCard(Widget):
    def __init__(
        self,
        context: Context,
        seating: Seating,
        index: int,
        rect: Rect,
        on_open: Callable[["SeatCard"], None],
    ) -> None:
        super().__init__(rect)
        self._context, self._seating, self.index, self._on_open = context, seating, index, on_open
        self.open = False
        self.name_pad: NamePad | None = None
        self._portrait = _PortraitChooser(
            "",
            rect,
            lambda: dict.fromkeys(CHARACTERS, ""),
            lambda: self.seat.character,
            partial(seating.set_character, index),
        )
        self.name = _NameChooser(
            "", rect, self._names, lambda: self.seat.name, partial(seating.rename, index)
        )
        self.name.spell = self._spell_name
        self.player = Chooser(
            "",
            rect,
            partial(seating.players, index),
            partial(seating.player, index),
            partial(seating.set_player, index),
        )
        self.form = Form(context.sound, [self._portrait, self.name, self.player])
        self.place(rect)

    @property
    def seat(self) -> Seat:
        return self._seating.seats[self.index]

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for widget, (y, height) in zip(self.form.widgets, _ROWS, strict=True):
            widget.rect = box(rect.centerx, rect.top + y, rect.width - 16, height)
        if self.name_pad:
            self.name_pad.place(rect.inflate(-12, -20))

    def welcome(self) -> None:
        self.form.focus = self._portrait
        self._portrait.pop.fire()

    def press(self, at: Point | None) -> None:
        self._on_open(self)

    def handle(self, event: Input) -> None:
        (self.name_pad or self.form).handle(event)

    def finish_name(self) -> None:
        if self.name_pad:
            self.name_pad.finish()

    def update(self, dt: float) -> None:
        self.form.update(dt)
        self._portrait.clock += dt

    def _names(self) -> dict[str, str]:
        seat, seats = self.seat, self._seating.seats
        taken = {other.name for other in seats if other is not seat}
        known = [default_name(seat.character), *self._context.settings.names] if seat.human else []
        return {
            name: name for name in (*known, seat.name) if name not in taken or name == seat.name
        }

    def _spell_name(self) -> None:
        area = self.rect.inflate(-12, -20)
        self.name_pad = NamePad(
            self._context.sound, area, self.seat.name, MAX_NAME_LENGTH, self._named
        )

    def _named(self, text: str) -> None:
        self._seating.rename(self.index, text)
        self._context.settings.remember_names([self.seat])
        self.name_pad = None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, colour = self.rect, self.seat.character
        if focused:
            canvas.draw(Glow(*rect.size, colour, radius=28), rect.center)
        border = Role.HIGHLIGHT if focused else colour if self.seat.human else Role.CONTROL
        canvas.draw(Panel(*rect.size, Role.PANEL, border, radius=28, line=4), rect.center)
        if self.name_pad:
            self.name_pad.draw(canvas)
            return
        heading = Text(_("Seat {n}").format(n=self.index + 1), 28, Role.MUTED)
        canvas.draw(heading, (rect.centerx, rect.top + 30))
        self.form.draw(canvas, focused=self.open)
